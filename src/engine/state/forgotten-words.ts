// A word that the user forgot everywhere is blanked in all earlier text, also when that text is imported or synced again.
import type { Turn } from '../../domain/chat';
import type { Claim } from '../../domain/claim';
import { finderOfHashed } from '../../text/hashed-phrases';
import { BLANK, blankRanges } from '../../text/letters';
import type { PhraseFinder } from '../../text/occurrences';
import type { Transcript } from './chats';
import type { State } from './state';
import { WORDS } from './tombstone-table';
import { fingerprintsOf, knownTimeOf } from './tombstones';

/** The id of the whole sent log in a list of traces. */
export const SENT_LOG = 'sent';

/** Returns a function that blanks the words that were forgotten after a text was said. `place` is a chat or a claim. */
export function createWordBlanker({ tombstones }: State, place: string): (text: string, at: number) => string {
  const words = tombstones
    .get(WORDS)
    .filter(({ spared, only }) => !spared?.includes(place) && (only?.includes(place) ?? true));
  // A later time only ever has fewer words, so their number can be the cache key.
  const finders: PhraseFinder[] = [];
  return (text, at) => {
    const since = words.flatMap((word) => (at <= word.at ? word.phrase! : []));
    return since.length === 0 ? text : blankRanges(text, (finders[since.length] ??= finderOfHashed(since))(text));
  };
}

/** Turns in `clean` are skipped. */
export function withoutForgottenWords(state: State, transcript: Transcript, clean: Turn[] = []): Transcript {
  if (state.tombstones.get(WORDS).length === 0) return transcript;
  const { chat } = transcript;
  const [blank, skipped] = [createWordBlanker(state, chat.key), new Set(clean)];
  const turns = transcript.turns.map((turn) => {
    const text = skipped.has(turn) ? turn.text : blank(turn.text, knownTimeOf(turn));
    return text === turn.text ? turn : { ...turn, text, aliases: fingerprintsOf(state, turn).slice(1) };
  });
  // The site writes the title from the first message. If words were blanked there, the title counts as equally old.
  const title = blank(chat.title, turns[0]?.text.includes(BLANK) ? 0 : knownTimeOf(turns[0]));
  const isSame = title === chat.title && turns.every((turn, i) => turn === transcript.turns[i]);
  return isSame ? transcript : { chat: { ...chat, title }, turns };
}

export const wordsOfClaim = ({ text, reason = '', source }: Claim): string =>
  [text, reason, source?.quote ?? ''].join('\n');

/** If the user kept the word in a chat, reading that chat again may give a claim with a new id. That claim is allowed. */
export function hasForgottenWord(state: State, claim: Claim): boolean {
  const words = wordsOfClaim(claim);
  const places = claim.source ? [claim.id, claim.source.chat] : [claim.id];
  return places.every((place) => createWordBlanker(state, place)(words, claim.at) !== words);
}
