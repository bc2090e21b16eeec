// The assistant's words that a message answers or accepts.
import { maxBy } from 'es-toolkit';
import { asksTheUser } from '../text/asks-the-user';
import { sentencesOf, shorten } from '../text/sentences';
import { wordsOf } from '../text/terms';
import { optionName, optionsIn, optionsNamed } from './options';

const MOST_CHARACTERS = 200;
/** The end of a reply, where it asks or proposes something. */
const CLOSING = { characters: 600, sentences: 3 };

const plain = (text: string): string => text.replace(/\*\*|^[#> ]+/gm, '');

const closingOf = (reply: string): string[] =>
  sentencesOf(plain(reply.slice(-CLOSING.characters))).slice(-CLOSING.sentences);

const joined = (parts: string[]): string =>
  parts.map((part) => shorten(part, Math.floor(MOST_CHARACTERS / parts.length) - 1)).join(' ');

/** The one of these that has clearly the most words in common with the text. */
function echoedIn(text: string, candidates: string[]): string | undefined {
  const words = wordsOf(text);
  const counts = candidates.map((candidate) => [...wordsOf(candidate)].filter((word) => words.has(word)).length);
  const most = Math.max(0, ...counts);
  return most > 0 && counts.indexOf(most) === counts.lastIndexOf(most) ? candidates[counts.indexOf(most)] : undefined;
}

/** What a reply ends by asking the user about herself. */
export const questionIn = (reply: string): string | undefined =>
  joined(closingOf(reply).filter(asksTheUser)) || undefined;

export interface Choice {
  /** The user's words. */
  words: string;
  /** The assistant's reply to them, which often restates the choice. */
  next: string;
  /** The words that the reader found them to lean on. */
  referent?: string;
}

/** The option or proposal in a reply that the user takes. Where that is unclear, all that she may mean. */
export function proposalIn(reply: string, { words, next, referent = '' }: Choice): string {
  const options = optionsIn(reply);
  const named = optionsNamed(words, options);
  if (named.length === 1) return joined(named);
  const candidates = named.length > 0 ? named : options;
  const echoed = [words, referent, next.slice(0, 300)].map((text) => echoedIn(text, candidates)).find(Boolean);
  if (echoed) return joined([echoed]);
  if (candidates.length > 0) return joined(named.length > 0 ? named : options.slice(0, 5).map(optionName));
  const sentences = sentencesOf(plain(reply.length > 4000 ? reply.slice(-4000) : reply));
  if (sentences.join(' ').length <= MOST_CHARACTERS) return sentences.join(' ');
  const meant = echoedIn(referent, sentences) ?? echoedIn(words, sentences);
  return joined(meant ? [meant] : [maxBy(closingOf(reply), ({ length }) => length) ?? '']);
}
