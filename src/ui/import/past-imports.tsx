import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportSummary } from '../../domain/protocol/import';
import { askWithRetry } from '../../platform/ask-with-retry';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { showToast } from '../components/toast';
import { useAsk } from '../components/use-ask';
import { formatRelativeTime } from '../format';
import { commonWording } from '../wording';
import { hasAdded } from './result';
import { resetImport } from './run';
import { importWording, sourceName } from './wording';

function PastImport({ record }: { record: ImportSummary }): JSX.Element {
  const words = importWording.value;
  const [isAsking, setAsking] = useState(false);

  async function undo(): Promise<void> {
    await askWithRetry('undoImport', { id: record.id });
    resetImport();
    showToast(commonWording.value.undone);
  }

  return (
    <li>
      <div>
        <strong>{record.sites.map(sourceName).join(', ')}</strong>{' '}
        <span class="caption">{formatRelativeTime(record.at)}</span>
        <p class="caption">{words.added(record)}</p>
        {!record.isFinished && <p class="small">{words.stopped}</p>}
      </div>
      <Button onClick={() => setAsking(true)}>{commonWording.value.undo}</Button>
      {isAsking && (
        <Dialog
          title={words.undoTitle}
          action={words.undo}
          isDestructive
          onSubmit={undo}
          onClose={() => setAsking(false)}
        >
          <p>{words.undoLead}</p>
        </Dialog>
      )}
    </li>
  );
}

export function PastImports(): JSX.Element | null {
  const records = useAsk('listImports', {}).value ?? [];
  const shown = records.filter((record) => !record.isFinished || hasAdded(record));
  if (shown.length === 0) return null;
  return (
    <ul class="card past-imports" aria-label={importWording.value.past}>
      {shown.map((record) => (
        <PastImport key={record.id} record={record} />
      ))}
    </ul>
  );
}
