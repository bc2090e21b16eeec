import { STATED, type StoredClaim, type Link } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { HOUR } from '../domain/time';
import { foldedLetters } from '../text/letters';
import { passOnChoices } from './inherit';
import { memoryOf } from './memory-of';
import { byMessageOrder } from './order';
import { isBelieved, isHandWritten, isMention, isProposed, type Challenge, type Thread } from './thread';

/** Within this time in one chat, a contradiction is a correction and not a change. */
const ONE_SITTING = 6 * HOUR;

type Tie = [Thread, Link['relation']];

/** The claims that an entry's place in the fold depends on. */
export function tiedIds({ claim, links = [], actions }: StoredClaim): string[] {
  const ids = claim.edits ? [claim.edits] : [];
  for (const { relation, earlier } of links) if (relation !== 'coexist') ids.push(earlier);
  for (const action of actions) if ('earlier' in action) ids.push(action.earlier);
  return ids;
}

function currentVersion(thread: Thread): Thread {
  while (thread.endedBy) thread = thread.endedBy.thread;
  return thread;
}

export const isSame = (relation: Tie[1]): boolean => relation === 'duplicate' || relation === 'complement';

/** Two things that the user typed stay two unless they are the same words. A doubt does not reword a sure statement. */
function mayJoin([thread, relation]: Tie, { claim }: StoredClaim): boolean {
  if (!isSame(relation) || thread.endedBy) return false;
  const lead = thread.lead.claim;
  if (relation === 'complement' && (claim.confidence < Math.min(lead.confidence, STATED) || (claim.held && !lead.held)))
    return false;
  return Boolean(claim.source) || !isHandWritten(thread) || foldedLetters(claim.text) === foldedLetters(lead.text);
}

function join(thread: Thread, stored: StoredClaim, relation: Tie[1]): void {
  thread.entries.push(stored);
  const [lead, claim] = [thread.lead.claim, stored.claim];
  const saysMore =
    relation === 'complement' ||
    claim.confidence > lead.confidence ||
    (claim.confidence === lead.confidence && (claim.validUntil !== undefined || (lead.held && !claim.held)));
  if (!claim.source || (lead.source && saysMore && (lead.held || !claim.held))) thread.lead = stored;
}

/** What changes a statement that has already been replaced is about that statement's current version. */
function challenge(thread: Thread, [other, relation]: Tie, isJudgedApart: (thread: Thread) => boolean): void {
  const current = currentVersion(other);
  // Saying again what was superseded is a change back.
  const how = isSame(relation)
    ? other.endedBy && thread.entries.length === 1
      ? 'conflict'
      : undefined
    : (relation as Challenge);
  if (!how || current === thread || thread.challenges.get(current) === 'conflict') return;
  thread.challenges.set(current, current !== other && !isSame(relation) && isJudgedApart(current) ? 'amends' : how);
  current.challengers.add(thread);
}

/** The old words are gone, and the new ones are judged afresh. */
function settleChallenges(thread: Thread): void {
  for (const earlier of thread.challenges.keys()) thread.challenges.set(earlier, 'settled');
  for (const { challenges } of thread.challengers) if (challenges.has(thread)) challenges.set(thread, 'settled');
}

/** A mention replaces only another mention, and nothing replaces what the user typed until she says so. */
function supersede(thread: Thread, { claim }: StoredClaim): void {
  for (const [earlier, challenge] of thread.challenges) {
    const mayReplace = isBelieved(thread) ? !isHandWritten(earlier) : isMention(thread) && isMention(earlier);
    if (earlier.endedBy || !(challenge === 'chosen' || (challenge === 'conflict' && mayReplace))) continue;
    const isCorrection =
      challenge === 'conflict' &&
      earlier.entries.every(
        (stored) =>
          stored.actions.length === 0 &&
          stored.claim.source?.chat === claim.source?.chat &&
          claim.at - stored.claim.at < ONE_SITTING,
      );
    earlier.endedBy = { thread, at: claim.at, isCorrection };
    thread.ended.push(earlier);
  }
}

/** The memories that these claims make. The result depends on the set alone, not on its order. */
export function buildMemories(storedClaims: StoredClaim[]): Memory[] {
  const threadOf = new Map<string, Thread>();
  const threads: Thread[] = [];

  for (const stored of storedClaims.toSorted((a, b) => byMessageOrder(a.claim, b.claim))) {
    const ties = (stored.links ?? [])
      .filter((link) => link.relation !== 'coexist' && threadOf.has(link.earlier))
      .map((link): Tie => [threadOf.get(link.earlier)!, link.relation])
      .filter(([other]) => !isProposed(stored) && !isProposed(other.lead));
    const edited = stored.claim.edits === undefined ? undefined : threadOf.get(stored.claim.edits);
    const [home, relation] = edited ? [edited, 'duplicate' as const] : (ties.find((tie) => mayJoin(tie, stored)) ?? []);
    const thread: Thread = home ?? {
      entries: [stored],
      lead: stored,
      challenges: new Map(),
      challengers: new Set(),
      ended: [],
    };
    if (relation) join(thread, stored, relation);
    else threads.push(thread);
    threadOf.set(stored.claim.id, thread);
    if (edited) settleChallenges(edited);

    const isJudgedApart = (other: Thread): boolean =>
      stored.links!.some(({ earlier, relation }) => relation === 'coexist' && threadOf.get(earlier) === other);
    for (const tie of ties) challenge(thread, tie, isJudgedApart);
    for (const { actions } of thread.entries)
      for (const action of actions) {
        const earlier = 'earlier' in action ? threadOf.get(action.earlier) : undefined;
        if (earlier && action.type === 'replace') thread.challenges.set(earlier, 'chosen');
        if (earlier && action.type === 'keep-both') thread.challenges.delete(earlier);
      }
    thread.challenges.delete(thread);
    if (thread.challenges.size > 0 && !thread.endedBy) supersede(thread, stored);
  }

  const memories = new Map(threads.map((thread) => [thread, memoryOf(thread)]));
  passOnChoices(memories);
  return threads.filter((thread) => !thread.endedBy?.isCorrection).map((thread) => memories.get(thread)!);
}
