import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../components/button';
import { formatPercent } from '../format';
import { commonWording } from '../wording';
import { resetImport } from './run';
import type { WorkingStage } from './stage';
import { importWording } from './wording';

/** An earlier estimate of the remaining time would be unreliable. */
const ESTIMATE_AFTER_MS = 1500;

export function Progress({ working: { name, share, startedAt } }: { working: WorkingStage }): JSX.Element {
  const words = importWording.value;
  const id = useId();
  const spent = Date.now() - startedAt;
  const seconds = share > 0 && spent > ESTIMATE_AFTER_MS ? (spent * (1 - share)) / share / 1000 : undefined;
  const left =
    seconds !== undefined &&
    (seconds < 55 ? words.secondsLeft(Math.ceil(seconds / 5) * 5 || 5) : words.minutesLeft(Math.round(seconds / 60)));
  return (
    <div class="card stack import-status">
      <div class="cluster">
        <strong id={id}>{words[name]}</strong>
        <span class="caption push">{[formatPercent(share), left].filter(Boolean).join(' · ')}</span>
      </div>
      <progress aria-labelledby={id} value={share} />
      <div class="cluster">
        <p class="caption">{words.keepOpen}</p>
        <span class="push" />
        <Button onClick={() => resetImport()}>{commonWording.value.cancel}</Button>
      </div>
    </div>
  );
}
