// A word that was forgotten everywhere is kept out of all that was said before, however it arrives again.
import { groupBy } from 'es-toolkit';
import type { ForgottenWord, Turn } from '../../domain/chat';
import type { Claim } from '../../domain/claim';
import { shortHash } from '../../text/hash';
import { BLANK, blankRanges } from '../../text/letters';
import { createFinder, type Finder } from '../../text/occurrences';
import type { Transcript } from './chats';
import type { State } from './state';
import { fingerprintsOf } from './tombstones';

/** Stands for the whole sent log among the ids of traces. */
export const SENT_LOG = 'sent';

function checksumOf(key: string): number {
  let sum = 0;
  for (let i = 0; i < key.length; i++) sum = (31 * sum + key.charCodeAt(i)) % 251;
  return sum;
}

export function forgottenWordOf(key: string, at: number, spared: string[]): ForgottenWord {
  const salt = crypto.randomUUID();
  return { salt, hash: shortHash(salt + key), length: key.length, checksum: checksumOf(key), at, spared };
}

function finderFor(words: ForgottenWord[]): Finder {
  const byChecksum = groupBy(words, ({ checksum }) => checksum);
  return createFinder(
    words.map(({ length }) => length),
    (key) =>
      byChecksum[checksumOf(key)]?.some(
        ({ length, salt, hash }) => length === key.length && shortHash(salt + key) === hash,
      ) ?? false,
  );
}

/** Gives a function that blanks, in a text said at some time in this place, the words forgotten since. */
export function blankerIn({ profile }: State, place: string): (text: string, at: number) => string {
  const words = (profile.forgottenWords ?? []).filter(({ spared }) => !spared.includes(place));
  // A later time leaves fewer words, so their number names the set.
  const finders: Finder[] = [];
  return (text, at) => {
    const since = words.filter((word) => at <= word.at);
    return blankRanges(text, (finders[since.length] ??= finderFor(since))(text));
  };
}

/** A time that is only a guess never makes a fresh saying. */
const saidAt = (turn?: Turn): number => (!turn || turn.provisional || turn.listed ? 0 : turn.at);

/** Turns in `clean` are not looked at again. */
export function withoutWords(state: State, transcript: Transcript, clean: Turn[] = []): Transcript {
  if (!state.profile.forgottenWords?.length) return transcript;
  const { chat } = transcript;
  const [blank, skipped] = [blankerIn(state, chat.key), new Set(clean)];
  const turns = transcript.turns.map((turn) => {
    const text = skipped.has(turn) ? turn.text : blank(turn.text, saidAt(turn));
    return text === turn.text ? turn : { ...turn, text, aliases: fingerprintsOf(state, turn).slice(1) };
  });
  // The site writes the title from the first message, so it is as old as any words forgotten there.
  const title = blank(chat.title, turns[0]?.text.includes(BLANK) ? 0 : saidAt(turns[0]));
  const isSame = title === chat.title && turns.every((turn, i) => turn === transcript.turns[i]);
  return isSame ? transcript : { chat: { ...chat, title }, turns };
}

export const wordsOfClaim = ({ text, reason = '', source }: Claim): string =>
  [text, reason, source?.quote ?? ''].join('\n');

export function hasForgottenWord(state: State, claim: Claim): boolean {
  if (!state.profile.forgottenWords?.length) return false;
  return blankerIn(state, claim.id)(wordsOfClaim(claim), claim.at) !== wordsOfClaim(claim);
}
