import type { Entry, Link } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { HOUR } from '../domain/time';
import { foldedLetters } from '../text/letters';
import { memoryOf } from './memory-of';
import { byMessageOrder } from './order';
import { isBelieved, isHandWritten, type Thread } from './thread';

/** Within this time in one chat, a contradiction is a correction and not a change. */
const ONE_SITTING = 6 * HOUR;

type Tie = [Thread, Link['relation'] | 'chosen'];

/** The claims that an entry's place in the fold depends on. */
export function tiedIds({ claim, links = [], actions }: Entry): string[] {
  const ids = claim.edits ? [claim.edits] : [];
  for (const { relation, earlier } of links) if (relation !== 'coexist') ids.push(earlier);
  for (const action of actions) if (action.type === 'replace') ids.push(action.earlier);
  return ids;
}

const currentVersion = (thread: Thread): Thread => (thread.endedBy ? currentVersion(thread.endedBy.thread) : thread);

const isSame = (relation: Tie[1]): boolean => relation === 'duplicate' || relation === 'complement';

/** Two things that the user typed stay two unless they are the same words. */
const mayJoin = (thread: Thread, { claim }: Entry): boolean =>
  !thread.endedBy &&
  (Boolean(claim.source) ||
    !isHandWritten(thread) ||
    foldedLetters(claim.text) === foldedLetters(thread.lead.claim.text));

function join(thread: Thread, entry: Entry, relation: Tie[1]): void {
  thread.entries.push(entry);
  const [lead, claim] = [thread.lead.claim, entry.claim];
  const saysMore = relation === 'complement' || claim.confidence > lead.confidence || claim.validUntil !== undefined;
  if (!claim.source || (lead.source && saysMore)) thread.lead = entry;
}

function supersede(thread: Thread, { claim }: Entry): void {
  for (const [earlier, challenge] of thread.challenges) {
    if (earlier.endedBy || challenge === 'unsure' || (challenge === 'conflict' && isHandWritten(earlier))) continue;
    const isCorrection =
      challenge === 'conflict' &&
      earlier.entries.every(
        (entry) =>
          entry.actions.length === 0 &&
          entry.claim.source?.chat === claim.source?.chat &&
          claim.at - entry.claim.at < ONE_SITTING,
      );
    earlier.endedBy = { thread, at: claim.at, isCorrection };
    thread.ended.push(earlier);
  }
}

/** The memories that these claims make. The result depends on the set alone, not on its order. */
export function fold(entries: Entry[]): Memory[] {
  const threadOf = new Map<string, Thread>();
  const threads: Thread[] = [];

  for (const entry of entries.toSorted((a, b) => byMessageOrder(a.claim, b.claim))) {
    const ties = (entry.links ?? [])
      .filter((link) => link.relation !== 'coexist' && threadOf.has(link.earlier))
      .map((link): Tie => [threadOf.get(link.earlier)!, link.relation]);
    const edited = entry.claim.edits === undefined ? undefined : threadOf.get(entry.claim.edits);
    const [home, relation] = edited
      ? [edited, 'duplicate' as const]
      : (ties.find(([other, how]) => isSame(how) && mayJoin(other, entry)) ?? []);
    const thread: Thread = home ?? { entries: [entry], lead: entry, challenges: new Map(), ended: [] };
    if (relation) join(thread, entry, relation);
    else threads.push(thread);
    threadOf.set(entry.claim.id, thread);

    for (const [other, how] of ties) {
      // Saying again what was superseded is a change back.
      if (isSame(how) && other.endedBy && !home) thread.challenges.set(currentVersion(other), 'conflict');
      if ((how === 'conflict' || how === 'unsure') && !thread.challenges.has(other)) thread.challenges.set(other, how);
    }
    for (const { actions } of thread.entries)
      for (const action of actions) {
        const earlier = 'earlier' in action ? threadOf.get(action.earlier) : undefined;
        if (earlier && action.type === 'replace') thread.challenges.set(earlier, 'chosen');
        if (earlier && action.type === 'keep-both') thread.challenges.delete(earlier);
      }
    thread.challenges.delete(thread);
    if (thread.challenges.size > 0 && !thread.endedBy && isBelieved(thread)) supersede(thread, entry);
  }

  return threads.filter((thread) => !thread.endedBy?.isCorrection).map(memoryOf);
}
