import { isSubset, uniq } from 'es-toolkit';
import type { Link, Relation } from '../domain/claim';
import { withoutAside } from '../text/aside';
import { hasHan } from '../text/language';
import { foldedLetters } from '../text/letters';
import { termsOf } from '../text/terms';
import { attributeOf } from './attribute';

/** Similarity only nominates: each claim is judged against this many earlier ones that are at least this near. */
export const NEIGHBOURS = { count: 3, floor: 0.3 };
/** Statements this near are on one subject. Further apart, only words of change can make them conflict. */
export const RELATED = 0.45;

/** People move to Postgres as they do to Porto, and only a place is this near to where they lived. */
const NEAR_AS_PLACES = 0.4;

const SURE_OF_CONFLICT = 0.7;
const SUSPECTS_CONFLICT = 0.4;
const SURE_OF_SAME = 0.5;

const ADDS_ANOTHER = /\b(?:also|as well|too$|another|a second)\b|还[养有会在]|又[养买学]|另外/i;
const TELLS_OF_CHANGE =
  /\b(?:switched|moved|migrated|changed|replaced|swapped|quit|stopped|retired|no longer|any ?more|now|new|from here on)\b|换[成了到]|改[成用到为]|搬到|不再|戒了|退休|辞职|还是|现在/i;
const BARE_MOVE = /\bmoved to \w+$/i;
const NEGATION = /\b(?:no|not|never)\b|n['’]t\b|[不没别]/i;
// "Flat 14 pays…" and "HW-4412 is…": the number says which one, so another number is another thing.
const NUMBERED_SUBJECT = /^(?:the |my |our )?([a-z]+[ #-]{0,2}|\p{Script=Han}{0,2})(\d+)(?=\s|[号室栋班])/iu;
const NUMBERS_AND_MONTHS =
  /\d+|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[一二三四五六七八九十]+月/gi;

function numbersOf(text: string): string[] {
  // Chinese spells its months out, so there only the appended date has their numbers.
  const plain = (hasHan(text) ? text : withoutAside(text)).replace(/(?<=\d),(?=\d{3})/g, '');
  return plain.match(/\d+(?:\.\d+)?/g) ?? [];
}

function numbersDisagree(earlier: string, later: string): boolean {
  const [first, second] = [numbersOf(earlier), numbersOf(later)];
  return first.some((number) => !second.includes(number)) && second.some((number) => !first.includes(number));
}

/** The words of a statement apart from its numbers and dates. */
function frameOf(text: string): string {
  const terms = termsOf(withoutAside(text).replace(NUMBERS_AND_MONTHS, ' '));
  return uniq(terms).toSorted().join();
}

const whoIn = (text: string): string => text.match(/\b(?:s?he|his|her|they|their)\b|[他她]/gi)?.join() ?? '';

function hasNewValue(earlier: string, later: string, similarity: number): boolean {
  const isSameFrame =
    frameOf(earlier) === frameOf(later) &&
    whoIn(earlier) === whoIn(later) &&
    NEGATION.test(earlier) === NEGATION.test(later);
  if (isSameFrame && numbersDisagree(earlier, later)) return true;
  const [first, second] = [attributeOf(earlier), attributeOf(later)];
  if (!first || first.name !== second?.name || hasHan(earlier) !== hasHan(later)) return false;
  if (BARE_MOVE.test(later) && similarity < NEAR_AS_PLACES) return false;
  // A name has a capital or a digit, or is Chinese. "My laptop is slow" gives no new laptop.
  const areNames = [earlier, later].every((text) => /. .*[A-Z\d]/.test(text) || hasHan(text));
  return areNames && second.value.length > 0 && !first.value.some((term) => second.value.includes(term));
}

/** The relation where the words alone settle it, which spares a run of the model. */
export function obviousRelation(earlier: string, later: string, similarity: number): Relation | undefined {
  if (foldedLetters(earlier) === foldedLetters(later) && !numbersDisagree(earlier, later)) return 'duplicate';
  const [first, second] = [earlier, later].map((text) => NUMBERED_SUBJECT.exec(text.toLowerCase()));
  const isLabel = first && !/^(?:im |am |我|每|[^号]*[岁年])/.test(first[1]!) && first[1] !== '';
  if (isLabel && second && first[1] === second[1] && first[2] !== second[2]) return 'coexist';
  const mayReplace = !ADDS_ANOTHER.test(later);
  if (mayReplace && hasNewValue(earlier, later, similarity)) return 'conflict';
  return similarity < RELATED && !(mayReplace && TELLS_OF_CHANGE.test(later)) ? 'coexist' : undefined;
}

/** For what is not obvious. Merging and superseding each hide a statement, so neither happens on a mere plurality. */
export function judge(
  earlier: string,
  later: string,
  chances: Record<Relation, number>,
  similarity: number,
): Link['relation'] {
  if (similarity < RELATED) return chances.conflict >= 0.9 ? 'conflict' : 'coexist';
  const isChange = TELLS_OF_CHANGE.test(later);
  const isTranslation =
    hasHan(earlier) !== hasHan(later) && chances.conflict < 0.1 && (similarity >= 0.9 || chances.duplicate >= 0.5);
  // A complement takes the place of the earlier words, so it must hold them.
  const holdsEarlier = hasHan(earlier) !== hasHan(later) || isSubset(termsOf(later), termsOf(earlier));
  const complement = holdsEarlier ? chances.complement : 0;
  if (chances.duplicate + complement >= SURE_OF_SAME || isTranslation) {
    if (numbersDisagree(earlier, later)) return 'unsure';
    return complement > chances.duplicate && later.length > earlier.length ? 'complement' : 'duplicate';
  }
  if (chances.conflict >= (isChange ? SUSPECTS_CONFLICT : SURE_OF_CONFLICT) && !ADDS_ANOTHER.test(later))
    return 'conflict';
  return chances.conflict >= SUSPECTS_CONFLICT ? 'unsure' : 'coexist';
}
