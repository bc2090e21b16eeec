// A claim's context quotes other words of its chat, which the user may since have restricted. So it is filtered at every use.
import { difference, intersection } from 'es-toolkit';
import { isFromList, type StoredClaim, type ShownContext } from '../../domain/claim';
import { waitsForUser, type Memory } from '../../domain/memory';
import { sameScope } from '../../domain/scope';
import { isOnNeverList } from '../../text/never-list';
import { wordsOf } from '../../text/terms';
import type { State } from './state';

const wasMoved = ({ actions }: StoredClaim): boolean => actions.some(({ type }) => type === 'move');

/** The memory is archived or pending, or the user has limited where it goes. */
const isRestricted = (memory: Memory): boolean =>
  memory.sending !== 'automatic' ||
  memory.status === 'archived' ||
  memory.barredFrom.length > 0 ||
  waitsForUser(memory);

const isOutdated = (memory: Memory, id: string): boolean =>
  memory.status === 'superseded' ||
  memory.amendedBy.length > 0 ||
  memory.corrected.includes(id) ||
  (memory.handWritten && memory.lead !== id);

/** The part of `about` before `claimText`. `about` may be shortened, so only the first letters are compared. */
function textBefore(about: string, claimText: string): string {
  const at = about.toLowerCase().indexOf(claimText.slice(0, 10).toLowerCase());
  return at < 0 ? about : about.slice(0, at).trimEnd();
}

/** The part of a memory's context that may be shown and sent. It never quotes a memory for which `withholds` is true. */
export function shownContext(
  { graph, profile }: State,
  memory: Memory,
  withholds?: (other: Memory) => boolean,
): ShownContext | undefined {
  const { assistant, turns = [] } = memory.context ?? {};
  let about = memory.context?.about;
  if (!about && !assistant) return undefined;
  const source = memory.claims.findLast((claim) => claim.source && claim.context?.about === about)?.source;
  // A heading such as "Never" can reverse an imported line, so the line always keeps it.
  if (!source || isFromList(source)) return { about, assistant };
  const words = [about, assistant].join('\n');
  if (isOnNeverList(words, profile.settings)) return undefined;
  // The assistant may be repeating a restricted memory from a block in any chat.
  if (assistant && graph.memories.repeatsRestricted(assistant, memory.text)) return undefined;

  const lead = graph.claimIndex.get(memory.lead)!;
  // A reply may repeat words from anywhere in its chat.
  const repeats = (text: string): boolean =>
    difference(intersection([...wordsOf(text)], [...wordsOf(words)]), [...wordsOf(memory.text)]).length > 0;
  for (const stored of graph.fromChat(source.chat)) {
    const { id, text, held, source: said } = stored.claim;
    const other = graph.memories.find(id);
    if (other === memory && !memory.corrected.includes(id)) continue;
    const isQuoted = turns.includes(said!.turn);
    const isInOtherScope = !sameScope(stored.claim, memory) && (wasMoved(stored) || !wasMoved(lead));
    // A restriction on the current version holds for the earlier ones too.
    const isWithheld = other
      ? [other, graph.memories.currentVersionOf(other)].some(
          (one) => one !== memory && (isRestricted(one) || withholds?.(one)),
        )
      : held;
    if ((isInOtherScope || isWithheld) && (isQuoted || repeats(text))) return undefined;
    if (isQuoted && about && other && isOutdated(other, id)) about = textBefore(about, text);
  }
  return about || assistant ? { about: about || undefined, assistant } : undefined;
}
