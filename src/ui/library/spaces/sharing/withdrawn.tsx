import type { JSX } from 'preact';
import type { PackMemoryRow } from '../../../../domain/protocol/sharing';
import { sharingWording } from './wording';

/**
 * Lists the memories that an update removes from a shared space. `forgotten` counts those whose text is no longer
 * stored.
 */
export function Withdrawn({ rows, forgotten = 0 }: { rows: PackMemoryRow[]; forgotten?: number }): JSX.Element | null {
  const words = sharingWording.value;
  if (rows.length + forgotten === 0) return null;
  const title = words.willWithdraw(rows.length + forgotten);
  return (
    <div class="withdrawn">
      <p role="status">{title}</p>
      <ul class="faint" tabIndex={0} aria-label={title}>
        {rows.map(({ id, text }) => (
          <li key={id} dir="auto">
            {text}
          </li>
        ))}
        {forgotten > 0 && <li>{words.forgottenCount(forgotten)}</li>}
      </ul>
    </div>
  );
}
