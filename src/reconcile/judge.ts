import type { Link, Relation } from '../domain/claim';
import { foldedLetters } from '../text/letters';

/** Similarity only nominates: each claim is judged against this many earlier ones that are at least this near. */
export const NEIGHBOURS = { count: 3, floor: 0.45 };

const SURE_OF_CONFLICT = 0.7;
const SUSPECTS_CONFLICT = 0.4;
const SURE_OF_SAME = 0.6;

const ADDS_ANOTHER = /\b(?:also|as well|too$|another|a second)\b|还[养有会在]|又[养买学]|另外/i;
// "Flat 14 pays…" and "HW-4412 is…": the number says which one, so another number is another thing.
const NUMBERED_SUBJECT = /^(?:the |my |our )?([a-z]+[ #-]{0,2}|\p{Script=Han}{0,2})(\d+)(?=\s|[号室栋班])/iu;

const numbersOf = (text: string): string[] =>
  text.replace(/\([^)]*\)$|(?<=\d),(?=\d{3})/g, '').match(/\d+(?:\.\d+)?/g) ?? [];

function numbersDisagree(earlier: string, later: string): boolean {
  const [first, second] = [numbersOf(earlier), numbersOf(later)];
  return first.some((number) => !second.includes(number)) && second.some((number) => !first.includes(number));
}

/** The relation where the words alone settle it, which spares a run of the model. */
export function obviousRelation(earlier: string, later: string): Relation | undefined {
  if (foldedLetters(earlier) === foldedLetters(later) && !numbersDisagree(earlier, later)) return 'duplicate';
  const [first, second] = [earlier, later].map((text) => NUMBERED_SUBJECT.exec(text.toLowerCase()));
  const isLabel = first && !/^(?:im |am |我|每|[^号]*[岁年])/.test(first[1]!) && first[1] !== '';
  return isLabel && second && first[1] === second[1] && first[2] !== second[2] ? 'coexist' : undefined;
}

/** Merging and superseding each hide a statement, so both need more than a bare majority. */
export function judge(earlier: string, later: string, chances: Record<Relation, number>): Link['relation'] {
  if (chances.duplicate + chances.complement >= SURE_OF_SAME) {
    if (numbersDisagree(earlier, later)) return 'unsure';
    return chances.complement > chances.duplicate && later.length > earlier.length ? 'complement' : 'duplicate';
  }
  if (chances.conflict >= SURE_OF_CONFLICT && !ADDS_ANOTHER.test(later)) return 'conflict';
  return chances.conflict >= SUSPECTS_CONFLICT ? 'unsure' : 'coexist';
}
