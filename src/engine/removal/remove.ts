// The ways to forget something. Each only adds tombstones and removes claims. `applyRemovalEffects` does the rest at
// commit.
import { groupBy, uniq } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import type { StoredClaim, Source } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { Forgotten } from '../../domain/protocol/forgetting';
import { isShared } from '../../domain/scope';
import { hintOf, WHOLE_MESSAGE, type Tombstone } from '../../domain/tombstone';
import { hashPhrase } from '../../text/hashed-phrases';
import { lettersOf } from '../../text/letters';
import { overlaps, type Range } from '../../text/range';
import { revealingWordsOf } from '../../text/revealing-words';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { addTombstone, fingerprintsOf } from '../state/tombstones';
import { commitTasksOf, sweepAtCommit } from './commit-tasks';

type TombstoneFlags = Pick<Tombstone, 'keepsWords' | 'isBulk' | 'isLocal'>;

/** For a shorter message, the same text in another chat is more likely a coincidence than a copy. */
const MIN_DISTINCTIVE_LETTERS = 24;

const inChat = (chat: string, flags: TombstoneFlags): Partial<Tombstone> => ({
  ...flags,
  ...(flags.isBulk && { only: [chat] }),
  hint: hintOf(chat),
});

/**
 * Returns a function that finds the other times at which the same words produced a claim that is kept. `names` are
 * fingerprints or quotations. A quotation is needed because another browser's key gives a different fingerprint.
 */
function repetitionFinder({ graph }: State): (names: string[], at: number, letters: Range) => number[] | undefined {
  const sources = graph.claimIndex.all().flatMap(({ claim }) => claim.source ?? []);
  const byFingerprint = groupBy(sources, ({ mark }) => `:${mark.fingerprint}`);
  const byQuote = groupBy(sources, ({ quote }) => `:${quote}`);
  return (names, at, letters) => {
    const others = names
      .flatMap((name) => [byFingerprint[`:${name}`] ?? [], byQuote[`:${name}`] ?? []].flat())
      .filter(({ mark }) => mark.at !== at && overlaps(mark.letters, letters));
    return others.length > 0 ? uniq(others.map(({ mark }) => mark.at)) : undefined;
  };
}

/**
 * Nothing is learned from these words again, in any copy of their message. They are also blanked, unless `keepsWords`
 * is set.
 */
export function forgetPassages(change: Change, sources: Source[], flags: TombstoneFlags = {}): void {
  if (sources.length === 0) return;
  const exceptAt = repetitionFinder(change.state);
  for (const { chat, turn, quote, mark } of sources) {
    const passage = { range: mark.letters, phrase: hashPhrase(quote) };
    commitTasksOf(change).forgotten.push({ chat, turn, what: { ...passage, ...flags } });
    change.state.tombstones.add(mark.fingerprint, {
      at: Math.max(change.now, mark.at),
      exceptAt: exceptAt([mark.fingerprint, quote], mark.at, mark.letters),
      ...passage,
      ...inChat(chat, flags),
    });
    sweepAtCommit(change, [chat]);
  }
}

/** Keeps whole messages and their replies out of their chat and its copies. Call `forgetClaims` first. */
export function forgetMessages(change: Change, turnsByChat: Map<string, Turn[]>, flags: TombstoneFlags = {}): void {
  const { state, now } = change;
  const exceptAt = repetitionFinder(state);
  for (const [chat, turn] of [...turnsByChat].flatMap(([key, turns]) => turns.map((one) => [key, one] as const))) {
    const { at, text } = turn;
    if (turn.role !== 'user' || !text) continue;
    if (turn.provisional)
      commitTasksOf(change).forgotten.push({ chat, turn: turn.id, what: { range: WHOLE_MESSAGE, ...flags } });
    const period =
      lettersOf(text).length < MIN_DISTINCTIVE_LETTERS
        ? { from: at, at }
        : { at: Math.max(now, at), exceptAt: exceptAt(fingerprintsOf(state, turn), at, WHOLE_MESSAGE) };
    for (const fingerprint of fingerprintsOf(state, turn))
      state.tombstones.add(fingerprint, { ...period, range: WHOLE_MESSAGE, ...inChat(chat, flags) });
  }
  sweepAtCommit(change, turnsByChat.keys());
}

/** Removes claims so that they cannot come back from a copy of their chat, a backup or an edit in another browser. */
export function forgetClaims(change: Change, storedClaims: StoredClaim[], flags: TombstoneFlags = {}): Forgotten {
  const { state, now } = change;
  state.graph.remove(storedClaims);
  for (const { claim } of storedClaims) {
    const spared = state.graph.editsOf(claim.id).map((edit) => edit.claim.id);
    // A typed claim has no source message, so an import recognises it in an older export by this hash.
    const phrase = claim.source || isShared(claim.space) ? undefined : hashPhrase(claim.text);
    addTombstone(state, 'claim', claim.id, { at: Math.max(now, claim.at), spared, phrase, ...flags });
  }
  const sources = storedClaims.flatMap(({ claim }) => claim.source ?? []);
  forgetPassages(change, sources, flags);
  sweepAtCommit(change);
  return {
    words: revealingWordsOf(storedClaims.map(({ claim }) => claim.text)),
    chats: uniq(sources.map(({ chat }) => chat)),
  };
}

/**
 * The claims of these memories and of their earlier versions. Forgetting "I live in Porto" must not bring back the
 * previous city.
 */
export const lineagesOf = ({ graph }: State, memories: Memory[]): StoredClaim[] =>
  uniq(memories.flatMap((memory) => graph.memories.lineageOf(memory))).map((id) => graph.claimIndex.get(id)!);
