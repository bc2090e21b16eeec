// Finds the words of a forgotten claim that would reveal it if they stayed elsewhere in the store.
import { difference, maxBy, once, uniqBy } from 'es-toolkit';
import type { SuggestedWord } from '../domain/protocol/forgetting';
import { finderOf, phraseKeyOf } from './occurrences';
import { slice } from './range';
import { identifiersOf, isUnspaced, namesOf, pieceRanges, termsOf } from './terms';

const MAX_OFFERED = 12;
/** Enough claims to find that many words, even when a whole space is erased. */
const MAX_CLAIMS = 200;

const pieceStems = (text: string): string[] =>
  text.split(/\s+/).map((piece) => (isUnspaced(piece) ? piece : (termsOf(piece)[0] ?? piece)));

// This and the segmenter are made when first needed, because they would slow every start of the background.
const everydayStems = once(
  () =>
    new Set(
      pieceStems(
        `actually always answer ask because call day decide every favourite favorite go good hate instead keep know last like
    live love make month move name need never new next now old please prefer really remember say since start still take
    think time today try use usually want week work year
    喜欢 讨厌 工作 名字 现在 今天 已经 一直 因为 所以 决定 采用 关于 使用 需要 可以 没有 自己 觉得 知道 以后 记住 住在 搬到`,
      ),
    ),
);

const CALENDAR = /^(?:\w+days?|\w+(?:uary|ember)|march|april|may|june|july|august|october)$|[一二三四五六七八九十两]/i;
const segmenter = once(() => new Intl.Segmenter('zh', { granularity: 'word' }));

const isRevealing = (word: string): boolean =>
  word.length >= (isUnspaced(word) ? 2 : 3) &&
  termsOf(word).length > 0 &&
  !/^\d{4}(?:-\d\d){0,2}$/.test(word) &&
  !everydayStems().has(pieceStems(word)[0]!);

/** The segmenter splits names that it does not know into single characters, so join those again. */
function unspacedWords(run: string): string[] {
  const segments = Array.from(segmenter().segment(run), (one) => one.segment);
  const isLoose = (segment: string): boolean =>
    segment.length === 1 && termsOf(segment).length > 0 && !'叫姓住对养去用'.includes(segment);
  return segments
    .map((segment) => (isLoose(segment) ? segment : ` ${segment} `))
    .join('')
    .split(' ');
}

/** Names as they are written: words with a capital, and Chinese words that the segmenter's dictionary lacks. */
export function writtenNamesIn(text: string): string[] {
  const capitalised = new Set(namesOf(text));
  const isUnknown = (word: string): boolean =>
    word.length <= 4 && [...segmenter().segment(word)].length === word.length;
  return pieceRanges(text)
    .map((range) => slice(text, range))
    .flatMap((piece) =>
      isUnspaced(piece) ? unspacedWords(piece).filter(isUnknown) : capitalised.has(piece.toLowerCase()) ? piece : [],
    )
    .filter((word) => isRevealing(word) && !CALENDAR.test(word));
}

function revealingWordsIn(text: string): SuggestedWord[] {
  const pieces = pieceRanges(text).map((range) => slice(text, range));
  const words = pieces.flatMap((piece) => (isUnspaced(piece) ? unspacedWords(piece) : piece)).filter(isRevealing);
  const named = new Set([...namesOf(text), ...identifiersOf(text)]);
  const names = words.filter((word) => named.has(word.toLowerCase()));
  const likely = names.length > 0 ? names : [maxBy(words.toReversed(), ({ length }) => length)];
  return words.map((word) => ({ word, isLikely: likely.includes(word) }));
}

/** Names and codes come first. In a claim without any, the longest word does. */
export const revealingWordsOf = (claimTexts: string[]): SuggestedWord[] =>
  uniqBy(
    claimTexts
      .slice(0, MAX_CLAIMS)
      .flatMap(revealingWordsIn)
      .toSorted((a, b) => Number(b.isLikely) - Number(a.isLikely)),
    ({ word }) => phraseKeyOf(word),
  ).slice(0, MAX_OFFERED);

/** Returns a test for whether `text` has a name or number from these claims that `beside` does not have. */
export function echoFinderOf(claimTexts: string[]): (text: string, beside: string) => boolean {
  const words = claimTexts.flatMap(revealingWordsIn).filter(({ word, isLikely }) => isLikely || /\d/.test(word));
  const find = finderOf(words.map(({ word }) => word));
  const foundIn = (text: string): string[] => find(text).map((range) => phraseKeyOf(slice(text, range)));
  return (text, beside) => difference(foundIn(text), foundIn(beside)).length > 0;
}
