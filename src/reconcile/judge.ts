// Decides how a claim relates to an earlier one. The reader judges; the rules here only make its verdict more careful.
import { difference } from 'es-toolkit';
import { admitsMistake } from '../text/mistakes';
import { isFromList, type Claim, type Link, type Relation } from '../domain/claim';
import { hasHan } from '../text/language';
import { foldedLetters } from '../text/letters';
import { namesOf, termsOf, wordsOf } from '../text/terms';
import { nearnessOf } from './nearness';

/** Claims that are this similar are about the same subject. */
export const RELATED = 0.4;
/** The reader confuses similar things, such as tennis and 羽毛球, so a rewording must also be this similar. */
const SAME = { reworded: 0.75, translated: 0.85 };
/** A message that admits a mistake corrects a claim from another chat only if it is this similar. */
const CORRECTED = 0.6;
/** A claim that is less similar never outdates another. At most, the two are sent together. */
const DISTANT = 0.3;
/** What amends a standing instruction is sent to every chat, so it must be an instruction too, or reach both of these. */
const ABOUT_INSTRUCTION = { similarity: 0.5, chance: 0.5 };

/** The reader's least chance for: merging a pair, outdating the earlier claim, and asking the user. */
const CHANCE = { same: 0.7, conflict: 0.7, distantConflict: 0.9, unsure: 0.45 };
/** At this nearness, an even chance of a change is enough. Each 0.1 less needs `oddsFactor` times the odds. */
const CHANGED = { nearness: 0.35, oddsFactor: 1.8 };
/** Claims are alike by this much through their context alone. */
const ALIKE_BY = { sameChat: 0.2, quotedReply: 0.1 };

/** What the reader is shown of a claim. An answer means nothing without its question. */
export const wordsToJudge = ({ text, context }: Claim): string =>
  context?.assistant ? `${context.assistant} ${text}` : text;

const numbersAndNamesIn = (text: string): string[] => [
  ...(text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d+(?:\.\d+)?/g) ?? []),
  ...namesOf(text),
];

/** Each has a number or a name that the other lacks. */
function differInNumbersOrNames(earlier: string, later: string): boolean {
  if (hasHan(earlier) !== hasHan(later)) return false;
  const lacks = (text: string, other: string): boolean =>
    difference(numbersAndNamesIn(text), numbersAndNamesIn(other)).some(
      (one) => /^\d/.test(one) || !other.toLowerCase().includes(one),
    );
  return lacks(earlier, later) && lacks(later, earlier);
}

/** The same words mean different things under different headings, or in chats about different things. */
function areOnDifferentSubjects(earlier: Claim, later: Claim): boolean {
  const [first, second] = [earlier.context?.about, later.context?.about];
  if (first === second) return false;
  if ([earlier, later].some(({ source, context }) => source && isFromList(source) && context?.about)) return true;
  if (!first || !second || earlier.source?.chat === later.source?.chat) return false;
  const words = wordsOf(first);
  return ![...wordsOf(second)].some((word) => words.has(word));
}

/** Claims with the same words are duplicates, and need no run of the model. */
export function isRepetition(earlier: Claim, later: Claim): boolean {
  const [first, second] = [wordsToJudge(earlier), wordsToJudge(later)];
  return (
    foldedLetters(first) === foldedLetters(second) &&
    !differInNumbersOrNames(first, second) &&
    !areOnDifferentSubjects(earlier, later)
  );
}

/** Merging hides one of the two claims, so the other must say everything that it said. */
function mergerOf(
  earlier: string,
  later: string,
  chances: Record<Relation, number>,
  similarity: number,
): Link['relation'] {
  if (differInNumbersOrNames(earlier, later)) return 'unsure';
  const repeatsFrom = (least: number): Link['relation'] =>
    chances.duplicate > chances.complement && similarity >= least ? 'duplicate' : 'coexist';
  if (hasHan(earlier) !== hasHan(later)) return repeatsFrom(SAME.translated);
  const [first, second] = [termsOf(earlier), termsOf(later)];
  const added = difference(second, first);
  if (added.length === 0) return 'duplicate';
  const extendsEarlier = ` ${second.join(' ')} `.includes(` ${first.join(' ')} `);
  if (extendsEarlier) return chances.complement > chances.duplicate ? 'complement' : 'duplicate';
  // A word put into the middle narrows a claim: "vegan sausage rolls" are other sausage rolls.
  const narrowsEarlier = !hasHan(later) && difference(first, second).length === 0;
  return narrowsEarlier ? 'coexist' : repeatsFrom(SAME.reworded);
}

/** The reader sees a change in many pairs whose later claim changes something else, so the pair must also be near. */
function isChange(earlier: Claim, later: Claim, chances: Record<Relation, number>, similarity: number): boolean {
  const chance = chances.conflict + chances.amends;
  if (earlier.standing && !later.standing)
    return similarity >= ABOUT_INSTRUCTION.similarity && chance >= ABOUT_INSTRUCTION.chance;
  const nearness =
    nearnessOf(earlier, later, similarity) -
    (later.context && earlier.source?.chat === later.source?.chat ? ALIKE_BY.sameChat : 0) -
    (later.context?.assistant ? ALIKE_BY.quotedReply : 0);
  return chance >= (1 - chance) * CHANGED.oddsFactor ** (10 * (CHANGED.nearness - nearness));
}

export function judge(
  earlier: Claim,
  later: Claim,
  chances: Record<Relation, number>,
  similarity: number,
): Link['relation'] {
  const ifChanged = isChange(earlier, later, chances, similarity) ? 'amends' : 'coexist';
  if (similarity < DISTANT) return ifChanged;
  const isElsewhere = areOnDifferentSubjects(earlier, later);
  if (chances.duplicate + chances.complement >= CHANCE.same && similarity >= RELATED && !isElsewhere)
    return mergerOf(wordsToJudge(earlier), wordsToJudge(later), chances, similarity);
  const sure = similarity >= RELATED ? CHANCE.conflict : CHANCE.distantConflict;
  // Something temporary, such as a trip, must not outdate something lasting: after it ends, neither would be left.
  const isTemporary = later.validUntil !== undefined && earlier.validUntil === undefined;
  if (chances.conflict >= sure) return isElsewhere || isTemporary ? 'amends' : 'conflict';
  if (chances.conflict >= CHANCE.unsure && similarity >= RELATED && !isElsewhere && !isTemporary) return 'unsure';
  const isNear = earlier.source?.chat === later.source?.chat || similarity >= CORRECTED;
  const corrects = isNear && admitsMistake(later.source?.quote ?? '');
  return corrects ? 'amends' : ifChanged;
}
