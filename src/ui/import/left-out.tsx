import type { JSX } from 'preact';
import type { LeftOut } from '../../domain/left-out';
import { importWording } from './wording';

/** Lists the content of the files that is not imported. */
export function LeftOutList({ totals }: { totals: { what: LeftOut; count: number }[] }): JSX.Element | null {
  const words = importWording.value;
  if (totals.length === 0) return null;
  return (
    <div class="caption left-out">
      <p>{words.notImported}</p>
      <ul>
        {totals.map(({ what, count }) => (
          <li key={what}>{words.notImportedKinds[what](count)}</li>
        ))}
      </ul>
    </div>
  );
}
