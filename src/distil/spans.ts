// Turns the reader's chances for each token into spans of the message.
import { meanBy } from 'es-toolkit';
import { TAGS, type Tag, type TaggedToken } from '../domain/model';
import { overlaps, type Range } from '../text/range';

export interface TaggedSpan extends Range {
  /** The likeliest of the tags asked for, and the mean of their summed chances. */
  tag: Tag;
  chance: number;
}

const chanceOf = (token: TaggedToken, tags: readonly Tag[]): number =>
  tags.reduce((sum, tag) => sum + token.tags[TAGS.indexOf(tag)]!, 0);

function spanOf(range: Range, tokens: TaggedToken[], tags: readonly Tag[]): TaggedSpan {
  const inside = tokens.filter((token) => overlaps(token, range));
  const mean = (of: readonly Tag[]): number => meanBy(inside, (token) => chanceOf(token, of));
  return { ...range, tag: tags.reduce((best, tag) => (mean([tag]) > mean([best]) ? tag : best)), chance: mean(tags) };
}

function toWholeWords(text: string, { start, end }: Range): Range {
  while (/[\w'’]/.test(text[start - 1] ?? '') && /[\w'’]/.test(text[start] ?? '')) start--;
  while (/[\w'’]/.test(text[end] ?? '') && /[\w'’]/.test(text[end - 1] ?? '')) end++;
  return { start, end };
}

/** The spans in which each token has one of these tags with at least this chance. */
export function spansOf(text: string, tokens: TaggedToken[], tags: readonly Tag[], minChance = 0.3): TaggedSpan[] {
  const runs: Range[] = [];
  let isOpen = false;
  for (const token of tokens.filter(({ start, end }) => text.slice(start, end).trim())) {
    const isInside = chanceOf(token, tags) >= minChance;
    const word = toWholeWords(text, token);
    const last = runs.at(-1);
    if (isInside && last && (word.start < last.end || (isOpen && token.begins < 0.5))) last.end = word.end;
    else if (isInside) runs.push(word);
    isOpen = isInside;
  }
  return runs.map((run) => spanOf(run, tokens, tags));
}
