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

export const entriesFrom = (graph: ClaimGraph, chat: Chat, turn: Turn): StoredClaim[] =>
  graph.fromChat(chat.key).filter(({ claim }) => claim.source!.turn === turn.id);

const needsConsent = (text: string, { embedding }: EmbeddedDraft, settings: Settings): boolean =>
  settings.sensitive === 'ask' && isSensitive(text, embedding);

/** It is on the never-list, or it is a mention that would need consent, which is not worth asking for. */
export const isUnwanted = (statement: EmbeddedDraft, settings: Settings): boolean =>
  isOnNeverList(statement.text, settings, statement.embedding) ||
  (statement.confidence < STATED && needsConsent(statement.text, statement, settings));

/** A later reply may return to what was kept back: in words that were undone, or on a sensitive subject. */
function returnsToKeptBack(state: State, earlier: Turn[], { text, context }: EmbeddedDraft): boolean {
  if (!context?.assistant) return false;
  const { assistant } = context;
  const repeated = new Set(difference([...wordsOf(assistant)], [...wordsOf(text)]));
  return earlier.some((turn) => {
    const takenBack = tombstonesOn(state, turn);
    if (takenBack.length === 0 && !turn.withheld && !turn.unquotable) return false;
    const undone = takenBack.flatMap(({ phrase, keepsWords }) => (keepsWords && phrase ? phrase : []));
    const words = finderOfHashed(undone)(turn.text).flatMap((range) => [...wordsOf(slice(turn.text, range))]);
    return isSensitive(assistant) || words.some((word) => repeated.has(word));
  });
}

/** Without a context that quotes a message which the user has taken something back from, or does not want kept. */
function withAllowedContext(
  { state }: Change,
  { turns }: Transcript,
  turn: Turn,
  statement: EmbeddedDraft,
): EmbeddedDraft {
  const quoted = turns.filter(({ id }) => statement.context?.turns?.includes(id));
  const earlier = turns.slice(0, turns.indexOf(turn)).filter(({ role }) => role === 'user');
  const isBarred =
    quoted.some((one) => one.unquotable || tombstonesOn(state, one).length > 0) ||
    (quoted.length > 0 && isOnNeverList(fullText(statement), state.profile.settings)) ||
    returnsToKeptBack(state, earlier, statement);
  return isBarred ? { ...statement, context: undefined } : statement;
}

/** In letters: the sentences in which the user has forgotten or undone something. */
function barredSentences({ state }: Change, turn: Turn): Range[] {
  const takenBack = tombstonesOn(state, turn).map(({ range }) => range);
  if (takenBack.length === 0) return [];
  let start = 0;
  return sentenceRanges(turn.text)
    .map((sentence) => ({ start, end: (start += lettersOf(slice(turn.text, sentence)).length) }))
    .filter((sentence) => takenBack.some((range) => overlaps(range, sentence)));
}

/** Without the day that it was said, "tomorrow" is no date either. */
const UNDATED = { undated: true, period: undefined, validUntil: undefined } as const;

/**
 * Makes a turn's claims what the reader now finds in it. Claims that the user has decided on stay as they are, and so
 * does what is left of a sentence that she has taken something back from.
 */
export function replaceClaims(change: Change, transcript: Transcript, turn: Turn, learned: EmbeddedDraft[]): void {
  const { graph, profile } = change.state;
  const { chat } = transcript;
  const lettersIn = ({ claim }: StoredClaim): Range => claim.source!.mark.letters;
  const old = entriesFrom(graph, chat, turn);
  const sentences = barredSentences(change, turn);
  const fingerprints = fingerprintsOf(change.state, turn);
  const isSameMessage = ({ claim }: StoredClaim): boolean => fingerprints.includes(claim.source!.mark.fingerprint);
  const isAllowed = (stored: StoredClaim): boolean => !isOnNeverList(fullText(stored.claim), profile.settings, stored);
  // A safety fact is not dropped, or made a mention, because a new reader is less sure of it.
  const isVital = (stored: StoredClaim): boolean =>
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
  const barred = [...kept.map(lettersIn), ...sentences];
  const earlier = graph.fromChat(chat.key).flatMap(({ claim }) => (claim.at < turn.at ? claim : []));

  for (const found of learned) {
    const statement = withAllowedContext(change, transcript, turn, found);
    const { embedding, range, ...said } = statement;
    const source = sourceOf(chat, turn, range);
    const overlapped = old.filter((stored) => overlaps(lettersIn(stored), source.mark.letters));
    const isRefused = isUnwanted(statement, profile.settings) || isOnNeverList(fullText(said), profile.settings);
    // A wider quotation that cannot be had leaves the narrower ones in place.
    if (isRefused || barred.some((letters) => overlaps(letters, source.mark.letters))) {
      kept.push(...overlapped.filter((stored) => !isRefused || (isSameMessage(stored) && isAllowed(stored))));
      continue;
    }
    if (said.confidence < STATED && overlapped.some(isVital)) continue;
    const id = shortHash(JSON.stringify([chat.key, turn.id, turn.at, range, said]));
    const same = graph.claimIndex.get(id);
    if (same) {
      kept.push(same);
      continue;
    }
    replaced.push(...overlapped);
    const held =
      overlapped.some(({ claim }) => claim.held) ||
      needsConsent(fullText(said), statement, profile.settings) ||
      (said.confidence >= STATED &&
        isStaleInstruction(turn, said.standing ? 'answer-style' : embedding.topic, change.now));
    const space = spaceFor(chat, statement, learned, earlier);
    const actions = overlapped.flatMap((stored) => stored.actions);
    const claim = { ...said, ...(turn.undated && UNDATED), id, owner: chat.owner, space, at: turn.at, source, held };
    // A vector made with a context that has been dropped is made again.
    graph.add(
      asExported(turn, { claim, actions, ...labelsOf(embedding) }),
      statement === found ? quantise(embedding.vector) : undefined,
    );
  }
  // Without its claim, nothing would keep words that wait for the user out of other claims' context.
  const stillWaits = ({ claim, actions }: StoredClaim): boolean =>
    claim.held || actions.some(({ type }) => type === 'hold');
  const overlooked = difference(old, replaced).filter(isSameMessage);
  graph.remove(difference(old, [...kept, ...overlooked.filter((stored) => stillWaits(stored) || isVital(stored))]));
}
