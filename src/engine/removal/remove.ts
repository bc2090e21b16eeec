// The ways to take something back. Each only adds tombstones and removes claims: `consequences.ts` does the rest at commit.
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
import { tellingWordsOf } from '../../text/telling-words';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { addTombstone, fingerprintsOf } from '../state/tombstones';
import { sweepAtCommit } from './pending';

type Manner = Pick<Tombstone, 'keepsWords' | 'isBulk' | 'isLocal'>;

/** Below this many letters, the same message in another chat is more likely a coincidence than a copy. */
const DISTINCTIVE = 24;

const inChat = (chat: string, manner: Manner): Partial<Tombstone> => ({
  ...manner,
  ...(manner.isBulk && { only: [chat] }),
  hint: hintOf(chat),
});

/**
 * Gives a function that tells at what other times the same words taught a claim that stays. They are known by any of
 * `names`: a fingerprint or, since another browser's key gives another, a quotation.
 */
function otherSayings({ graph }: State): (names: string[], at: number, letters: Range) => number[] | undefined {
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

/** These words teach nothing again, in any copy of their message. Unless `keepsWords`, they are blanked there. */
export function forgetPassages(change: Change, sources: Source[], manner: Manner = {}): void {
  if (sources.length === 0) return;
  const exceptAt = otherSayings(change.state);
  for (const { chat, quote, mark } of sources) {
    change.state.tombstones.add(mark.fingerprint, {
      at: Math.max(change.now, mark.at),
      exceptAt: exceptAt([mark.fingerprint, quote], mark.at, mark.letters),
      range: mark.letters,
      phrase: hashPhrase(quote),
      ...inChat(chat, manner),
    });
    sweepAtCommit(change, [chat]);
  }
}

/** Keeps whole messages and their replies out of their chat and its copies. Forget their claims first. */
export function forgetMessages(change: Change, turnsByChat: Map<string, Turn[]>, manner: Manner = {}): void {
  const { state, now } = change;
  const exceptAt = otherSayings(state);
  for (const [chat, turn] of [...turnsByChat].flatMap(([key, turns]) => turns.map((one) => [key, one] as const))) {
    const { at, text } = turn;
    if (turn.role !== 'user' || !text) continue;
    const period =
      lettersOf(text).length < DISTINCTIVE
        ? { from: at, at }
        : { at: Math.max(now, at), exceptAt: exceptAt(fingerprintsOf(state, turn), at, WHOLE_MESSAGE) };
    for (const fingerprint of fingerprintsOf(state, turn))
      state.tombstones.add(fingerprint, { ...period, range: WHOLE_MESSAGE, ...inChat(chat, manner) });
  }
  sweepAtCommit(change, turnsByChat.keys());
}

/** Removes claims so that no copy of their chat, no backup and no edit made elsewhere brings them back. */
export function forgetClaims(change: Change, storedClaims: StoredClaim[], manner: Manner = {}): Forgotten {
  const { state, now } = change;
  state.graph.remove(storedClaims);
  for (const { claim } of storedClaims) {
    const spared = state.graph.editsOf(claim.id).map((edit) => edit.claim.id);
    // With no message to mark, this is how an import knows its words in an older export.
    const phrase = claim.source || isShared(claim.space) ? undefined : hashPhrase(claim.text);
    addTombstone(state, 'claim', claim.id, { at: Math.max(now, claim.at), spared, phrase, ...manner });
  }
  const sources = storedClaims.flatMap(({ claim }) => claim.source ?? []);
  forgetPassages(change, sources, manner);
  sweepAtCommit(change);
  return {
    words: tellingWordsOf(storedClaims.map(({ claim }) => claim.text)),
    chats: uniq(sources.map(({ chat }) => chat)),
  };
}

/** Earlier versions go too: forgetting Porto must not bring back Graz. */
export const lineagesOf = ({ graph }: State, memories: Memory[]): StoredClaim[] =>
  uniq(memories.flatMap((memory) => graph.memories.lineageOf(memory))).map((id) => graph.claimIndex.get(id)!);
