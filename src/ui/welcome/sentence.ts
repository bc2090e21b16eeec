// Joins a sentence opening with the user's input, which may repeat the opening or be a full sentence.
import { range } from 'es-toolkit';
import { hasHan } from '../../text/language';
import { foldedLetters } from '../../text/letters';

const OWN_SUBJECT = /^(?:(?:i|im|ive|we)[ '’]|my \S+ (?:is|are) |我们?(?![们的家妈爸父母哥姐弟妹朋]))/i;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The part of `opening` to put before `typed`: nothing for a full sentence, "I live" for "in Lisbon". */
export function openingNeeded(opening: string, typed: string): string {
  if (OWN_SUBJECT.test(typed.trimStart())) return '';
  const typedStarts = [...segmenter.segment(typed)].map(({ index, segment }) =>
    foldedLetters(typed.slice(0, index + segment.length)),
  );
  // Chinese has no spaces, so a repetition may start at any character of the opening.
  const starts = range(opening.length).filter((index) => index === 0 || opening[index - 1] === ' ' || hasHan(opening));
  return opening.slice(
    0,
    starts.find((index) => typedStarts.includes(foldedLetters(opening.slice(index)))),
  );
}

export function sentenceOf(opening: string, typed: string): string {
  const needed = openingNeeded(opening, typed).trim();
  return [needed, typed.trim()].filter(Boolean).join(hasHan(needed) ? '' : ' ');
}
