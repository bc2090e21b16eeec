// Turns the drafts that were found in a message into stored claims.
import { difference } from 'es-toolkit';
import type { ClaimDraft } from '../../distil/claim-draft';
import type { Chat, Turn } from '../../domain/chat';
import { fullText, labelsOf, STATED, type StoredClaim, type Source } from '../../domain/claim';
import type { Embedding } from '../../domain/model';
import type { Settings } from '../../domain/settings';
import { quantise } from '../../search/vectors';
import { shortHash } from '../../text/hash';
import { finderOfHashed } from '../../text/hashed-phrases';
import { inLetters, lettersOf } from '../../text/letters';
import { isOnNeverList } from '../../text/never-list';
import { overlaps, slice, type Range } from '../../text/range';
import { isSafetyFact, isSensitive } from '../../text/sensitive';
import { sentenceRanges } from '../../text/sentences';
import { wordsOf } from '../../text/terms';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import type { ClaimGraph } from '../state/claim-graph';
import type { State } from '../state/state';
import { fingerprintsOf, tombstonesOn } from '../state/tombstones';
import { asExported, isStaleInstruction, spaceFor } from './placing';

export type EmbeddedDraft = ClaimDraft & { embedding: Embedding };

export const sourceOf = (chat: Chat, turn: Turn, range: Range): Source => ({
  chat: chat.key,
  turn: turn.id,
  quote: slice(turn.text, range),
  start: range.start,
  mark: { fingerprint: turn.fingerprint, at: turn.at, letters: inLetters(turn.text, range), restored: turn.restored },
});

export const claimsFromTurn = (graph: ClaimGraph, chat: Chat, turn: Turn): StoredClaim[] =>
  graph.fromChat(chat.key).filter(({ claim }) => claim.source!.turn === turn.id);

const needsConsent = (text: string, { embedding }: EmbeddedDraft, settings: Settings): boolean =>
  settings.sensitive === 'ask' && isSensitive(text, embedding);

/** Whether a draft is on the never-list, or is a mention that needs consent. A mention is not worth asking about. */
export const isUnwanted = (draft: EmbeddedDraft, settings: Settings): boolean =>
  isOnNeverList(draft.text, settings, draft.embedding) ||
  (draft.confidence < STATED && needsConsent(draft.text, draft, settings));

/** Whether the quoted reply may repeat something that the user has undone or kept private earlier in the chat. */
function repeatsPrivateWords(state: State, earlier: Turn[], { text, context }: EmbeddedDraft): boolean {
  if (!context?.assistant) return false;
  const { assistant } = context;
  const repeated = new Set(difference([...wordsOf(assistant)], [...wordsOf(text)]));
  return earlier.some((turn) => {
    const tombstones = tombstonesOn(state, turn);
    if (tombstones.length === 0 && !turn.withheld && !turn.unquotable) return false;
    const undone = tombstones.flatMap(({ phrase, keepsWords }) => (keepsWords && phrase ? phrase : []));
    const words = finderOfHashed(undone)(turn.text).flatMap((range) => [...wordsOf(slice(turn.text, range))]);
    return isSensitive(assistant) || words.some((word) => repeated.has(word));
  });
}

/** Drops a draft's context if it quotes words that the user has forgotten, undone or does not want stored. */
function withAllowedContext({ state }: Change, { turns }: Transcript, turn: Turn, draft: EmbeddedDraft): EmbeddedDraft {
  const quoted = turns.filter(({ id }) => draft.context?.turns?.includes(id));
  const earlier = turns.slice(0, turns.indexOf(turn)).filter(({ role }) => role === 'user');
  const isForbidden =
    quoted.some((one) => one.unquotable || tombstonesOn(state, one).length > 0) ||
    (quoted.length > 0 && isOnNeverList(fullText(draft), state.profile.settings)) ||
    repeatsPrivateWords(state, earlier, draft);
  return isForbidden ? { ...draft, context: undefined } : draft;
}

/** The sentences in which the user has forgotten or undone something. Ranges are counted in letters. */
function sentencesWithTombstones({ state }: Change, turn: Turn): Range[] {
  const tombstones = tombstonesOn(state, turn).map(({ range }) => range);
  if (tombstones.length === 0) return [];
  let start = 0;
  return sentenceRanges(turn.text)
    .map((sentence) => ({ start, end: (start += lettersOf(slice(turn.text, sentence)).length) }))
    .filter((sentence) => tombstones.some((range) => overlaps(range, sentence)));
}

/** If the date of a message is unknown, "tomorrow" gives no date either. */
const UNDATED = { undated: true, period: undefined, validUntil: undefined } as const;

/**
 * Replaces a turn's claims with the drafts that the reader has now found in it. A claim stays unchanged if the user has
 * acted on it, or has forgotten or undone something else in its sentence.
 */
export function replaceClaims(change: Change, transcript: Transcript, turn: Turn, drafts: EmbeddedDraft[]): void {
  const { graph, profile } = change.state;
  const { chat } = transcript;
  const lettersIn = ({ claim }: StoredClaim): Range => claim.source!.mark.letters;
  const old = claimsFromTurn(graph, chat, turn);
  const sentences = sentencesWithTombstones(change, turn);
  const fingerprints = fingerprintsOf(change.state, turn);
  const isSameMessage = ({ claim }: StoredClaim): boolean => fingerprints.includes(claim.source!.mark.fingerprint);
  const isAllowed = (stored: StoredClaim): boolean => !isOnNeverList(fullText(stored.claim), profile.settings, stored);
  // A safety fact stays, even if a new reader misses it or finds only a mention.
  const isProtectedSafetyFact = (stored: StoredClaim): boolean =>
    isSameMessage(stored) &&
    stored.claim.confidence >= STATED &&
    isSafetyFact(stored.claim.text, stored) &&
    isAllowed(stored);
  const kept = old.filter(
    (stored) =>
      graph.isUserOwned(stored) ||
      (isSameMessage(stored) && graph.isDecided(stored)) ||
      sentences.some((one) => overlaps(one, lettersIn(stored))),
  );
  const replaced: StoredClaim[] = [];
  const protectedRanges = [...kept.map(lettersIn), ...sentences];
  const earlier = graph.fromChat(chat.key).flatMap(({ claim }) => (claim.at < turn.at ? claim : []));

  for (const found of drafts) {
    const draft = withAllowedContext(change, transcript, turn, found);
    const { embedding, range, ...fields } = draft;
    const source = sourceOf(chat, turn, range);
    const overlapped = old.filter((stored) => overlaps(lettersIn(stored), source.mark.letters));
    const isRefused = isUnwanted(draft, profile.settings) || isOnNeverList(fullText(fields), profile.settings);
    // If a wider quotation is not allowed, the narrower ones stay.
    if (isRefused || protectedRanges.some((letters) => overlaps(letters, source.mark.letters))) {
      kept.push(...overlapped.filter((stored) => !isRefused || (isSameMessage(stored) && isAllowed(stored))));
      continue;
    }
    if (fields.confidence < STATED && overlapped.some(isProtectedSafetyFact)) continue;
    const id = shortHash(JSON.stringify([chat.key, turn.id, turn.at, range, fields]));
    const same = graph.claimIndex.get(id);
    if (same) {
      kept.push(same);
      continue;
    }
    replaced.push(...overlapped);
    const held =
      overlapped.some(({ claim }) => claim.held) ||
      needsConsent(fullText(fields), draft, profile.settings) ||
      (fields.confidence >= STATED &&
        isStaleInstruction(turn, fields.standing ? 'answer-style' : embedding.topic, change.now));
    const space = spaceFor(chat, draft, drafts, earlier);
    const actions = overlapped.flatMap((stored) => stored.actions);
    const claim = { ...fields, ...(turn.undated && UNDATED), id, owner: chat.owner, space, at: turn.at, source, held };
    // If the context was dropped, the vector no longer fits and is computed again later.
    graph.add(
      asExported(turn, { claim, actions, ...labelsOf(embedding) }),
      draft === found ? quantise(embedding.vector) : undefined,
    );
  }
  // A pending claim must stay, because it is what keeps its words out of other claims' context.
  const isPending = ({ claim, actions }: StoredClaim): boolean =>
    claim.held || actions.some(({ type }) => type === 'hold');
  const notFoundAgain = difference(old, replaced).filter(isSameMessage);
  graph.remove(
    difference(old, [...kept, ...notFoundAgain.filter((stored) => isPending(stored) || isProtectedSafetyFact(stored))]),
  );
}
