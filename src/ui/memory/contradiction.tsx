import './contradiction.css';
import type { JSX } from 'preact';
import type { MemoryRow } from '../../domain/memory';
import { ask } from '../../platform/ask';
import { Button } from '../components/button';
import { withToast } from '../components/toast';
import { memoryWording } from './wording';

interface ContradictionProps {
  memory: MemoryRow;
  tabIndex?: number;
}

/** Shown when a later message contradicts a typed memory. Keepsake never replaces a typed memory without asking. */
export function Contradiction({ memory: { id, contradictedBy }, tabIndex }: ContradictionProps): JSX.Element | null {
  const words = memoryWording.value;
  if (!contradictedBy) return null;
  const settle = (keep: 'later' | 'both', done: string) => (): Promise<boolean> =>
    withToast(ask('settleConflict', { earlier: id, later: contradictedBy.id, keep }), done);
  return (
    <div class="contradiction cluster small">
      <p>
        <strong>{words.saidSince}</strong>
        <bdi>{contradictedBy.text}</bdi>
      </p>
      <div class="cluster">
        <Button tabIndex={tabIndex} onClick={settle('later', words.updated)}>
          {words.update}
        </Button>
        <Button variant="quiet" tabIndex={tabIndex} onClick={settle('both', words.keptBoth)}>
          {words.keepBoth}
        </Button>
      </div>
    </div>
  );
}
