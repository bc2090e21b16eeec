// Merges two stores' metadata of one chat (not turns or claims). The result does not depend on which store is ours.
import { groupBy, sortBy } from 'es-toolkit';
import { recallingVersionOf, UNTIL_RESUMED, type Chat, type Pause } from '../../domain/chat';
import { UNSORTED } from '../../domain/scope';
import { mergeVersioned, stricterUnlessPaired } from '../../domain/version';
import { BLANK } from '../../text/letters';
import { isWithdrawn, mergePresenceCounts } from '../state/presence-counts';
import { best } from './best';

/** Returns their pauses that we lack. If we know a pause that is still running there, our end time applies. */
export const newPauses = (ours: Pause[], theirs: Pause[]): Pause[] =>
  theirs.filter(
    ({ from, until }) => !ours.some((our) => our.from === from && (our.until >= until || until === UNTIL_RESUMED)),
  );

/** A pause keeps running until one of the stores has ended it. */
function mergePauses(ours: Pause[], theirs: Pause[]): Pause[] {
  const starts = [...new Set([...ours, ...theirs].map(({ from }) => from))].toSorted((a, b) => a - b);
  return starts.map((from) => {
    const ends = [ours, theirs].map((side) => Math.max(...side.flatMap((one) => (one.from === from ? one.until : []))));
    const ended = ends.filter((until) => Number.isFinite(until) && until !== UNTIL_RESUMED);
    return { from, until: ended.length > 0 ? Math.max(...ended) : UNTIL_RESUMED };
  });
}

export function mergeChatMetadata(ours: Chat, theirs: Chat): Chat {
  const both = [ours, theirs];
  // The account and project are certain only for a chat that has been opened on the site.
  const { owner, space, unseen, imports, refiledAt } = best(
    both,
    (chat) => !chat.unseen,
    (chat) => chat.refiledAt ?? 0,
    (chat) => chat.space !== UNSORTED,
    (chat) => `${chat.owner}/${chat.space}`,
  );
  const { title, retitledAt } = best(
    both,
    (chat) => chat.retitledAt ?? 0,
    (chat) => chat.title.includes(BLANK),
    (chat) => chat.title,
  );
  const recalling = mergeVersioned(
    { value: ours.recalling, version: recallingVersionOf(ours) },
    { value: theirs.recalling, version: recallingVersionOf(theirs) },
    stricterUnlessPaired(false, true),
  );
  const lives = mergePresenceCounts(ours.lives, theirs.lives);
  const sent = Object.values(groupBy([...ours.sent, ...theirs.sent], ({ key }) => key))
    .map((copies) => copies.find(({ seen }) => seen) ?? copies[0]!)
    .filter(({ key }) => !isWithdrawn(lives, `sent/${key}`));
  return {
    ...theirs,
    ...ours,
    owner,
    space,
    unseen,
    imports,
    refiledAt,
    title,
    retitledAt,
    url: ours.url || theirs.url,
    capturedAt: Math.max(ours.capturedAt, theirs.capturedAt),
    pauses: mergePauses(ours.pauses, theirs.pauses),
    recalling: recalling.value,
    recallingVersion: recalling.version,
    sent: sortBy(sent, ['key']),
    lives,
  };
}
