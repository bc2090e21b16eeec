// Finds the part of the assistant's reply that the user's message answers or accepts.
import { maxBy } from 'es-toolkit';
import { asksTheUser } from '../text/asks-the-user';
import { sentencesOf, shorten } from '../text/sentences';
import { wordsOf } from '../text/terms';
import { optionsIn, optionsNamed, type Option } from './options';

const MAX_CHARACTERS = 200;
/** A reply usually asks or proposes something at its end. */
const CLOSING = { characters: 600, sentences: 3 };

const withoutMarkdown = (text: string): string => text.replace(/\*\*|^[#> ]+/gm, '');

const closingSentences = (reply: string): string[] =>
  sentencesOf(withoutMarkdown(reply.slice(-CLOSING.characters))).slice(-CLOSING.sentences);

const joinWithinLimit = (parts: string[]): string =>
  parts.map((part) => shorten(part, Math.floor(MAX_CHARACTERS / parts.length) - 1)).join(' ');

const linesOf = (options: Option[]): string[] => options.map(({ line }) => line);

/** The candidate that shares the most words with the text. Undefined if there is a tie. */
function bestMatch(text: string, candidates: string[]): string | undefined {
  const words = wordsOf(text);
  const counts = candidates.map((candidate) => [...wordsOf(candidate)].filter((word) => words.has(word)).length);
  const most = Math.max(0, ...counts);
  return most > 0 && counts.indexOf(most) === counts.lastIndexOf(most) ? candidates[counts.indexOf(most)] : undefined;
}

/** The questions about the user at the end of a reply. */
export const questionIn = (reply: string): string | undefined =>
  joinWithinLimit(closingSentences(reply).filter(asksTheUser)) || undefined;

export interface Acceptance {
  /** The user's words. */
  words: string;
  /** The assistant's next reply, which often repeats the choice. */
  next: string;
  /** The earlier words that the user's words refer to, according to the reader. */
  referent?: string;
}

/** The option or proposal in a reply that the user accepts. If that is unclear, all the likely ones. */
export function proposalIn(reply: string, { words, next, referent = '' }: Acceptance): string {
  const options = optionsIn(reply);
  const named = linesOf(optionsNamed(words, options));
  if (named.length === 1) return joinWithinLimit(named);
  const candidates = named.length > 0 ? named : linesOf(options);
  const repeated = [words, referent, next.slice(0, 300)].map((text) => bestMatch(text, candidates)).find(Boolean);
  if (repeated) return joinWithinLimit([repeated]);
  if (named.length > 0) return joinWithinLimit(named);
  if (options.length > 0) return joinWithinLimit(options.slice(0, 5).map(({ name }) => name));
  const sentences = sentencesOf(withoutMarkdown(reply.slice(-4000)));
  if (sentences.join(' ').length <= MAX_CHARACTERS) return sentences.join(' ');
  const meant = bestMatch(referent, sentences) ?? bestMatch(words, sentences);
  return joinWithinLimit([meant ?? maxBy(closingSentences(reply), ({ length }) => length) ?? '']);
}
