import type { JSX } from 'preact';
import type { ImportRecord, ImportSummary, LineSkipReason } from '../../domain/protocol/import';
import { useAsk } from '../components/use-ask';
import { importWording } from './wording';

const POLL_MS = 3000;

export const hasAdded = ({ turns, memories, mentions, unread, merged }: ImportSummary): boolean =>
  turns + memories + mentions + unread + merged > 0;

/** Counts, by reason, the lines that did not become a new memory. */
function skippedIn(summary: ImportSummary): Record<LineSkipReason, number> {
  const { skippedLines: { known = 0, forgotten = 0, forbidden = 0 } = {}, merged, refused, movedLines = 0 } = summary;
  return { known: known + merged - movedLines, forgotten, forbidden: forbidden + refused };
}

/** Shows the result of an import. The counts are updated as background learning continues. */
export function ImportResult({ record }: { record: ImportRecord }): JSX.Element | null {
  const words = importWording.value;
  const waiting = useAsk('overview', {}, POLL_MS).value?.waitingChats ?? 0;
  const summary = useAsk('listImports', {}, POLL_MS).value?.find(({ id }) => id === record.id);
  if (!summary) return null;
  const { moved = 0, movedLines = 0, unchanged } = summary;
  const isNew = hasAdded({ ...summary, merged: 0 });
  return (
    <div class="card import-status" role="status">
      {isNew && <strong>{words.done(words.added(summary))}</strong>}
      {moved + movedLines > 0 && (
        <p>
          <strong>{words.moved(moved, movedLines)}</strong>
        </p>
      )}
      {!isNew && moved + movedLines === 0 && <strong>{words.nothingNew}</strong>}
      {unchanged > moved && <p class="faint">{words.unchanged(unchanged - moved)}</p>}
      {Object.entries(skippedIn(summary)).map(
        ([why, count]) => count > 0 && <p class="faint">{words.skippedLines[why as LineSkipReason](count)}</p>,
      )}
      {waiting > 0 && <p class="faint">{words.learning(waiting)}</p>}
    </div>
  );
}
