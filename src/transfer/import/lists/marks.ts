// Prefixes of a list line that are not part of its statement: a bullet, a date, or a tag such as "[inferred]".
import type { DateReader } from './dates';
import type { ListItem } from './list-item';

/** Markdown bullets, and the other bullets that people and word processors use. */
export const BULLET =
  /^(?:[-*+–—](?=\s)|-(?=\p{Lu}|\p{Lo}|\p{Ll}{2,}\s|i\s)|[•·▪◦●○■‣⁃]|\(?\d{1,3}[.)](?=\s)|（?\d{1,4}[、）]|\d{1,4}\.(?=\p{Script=Han}))\s*/u;

const MARK =
  /^(?:[[【(（]([^\]】)）]{1,40})[\]】)）](?!\()|(\d{4}[-/.年]\d\d?[-/.月]\d\d?日?)(?=\s*(?:[-–—:：|]|$)))[\s.]*(?:[-–—](?!\d)|[:：|])*\s*/;
const UNKNOWN_DATE = /^(?:unknown|undated|no date|date unknown|unknown date|n\/a|\?+|未知|不详|日期不详|日期未知)$/i;
/** Claude marks each line of its memory as stated by the user or as its own guess. */
const GRADE = /^(?:(stated)|inferred|observed)$/i;

export type Marks = Pick<ListItem, 'at' | 'isMention'> & { isUndated?: boolean };

/** Removes these prefixes from a line. Other text in brackets is kept. */
export function withoutMarks(line: string, readDate: DateReader): Marks & { text: string } {
  const marks: Marks = {};
  let text = line.trim();
  for (let found; (found = MARK.exec(text)); text = text.slice(found[0].length)) {
    const words = (found[1] ?? found[2]!).trim();
    const [grade, at] = [GRADE.exec(words), marks.at ? undefined : readDate(words)];
    if (grade) marks.isMention = !grade[1];
    else if (at) marks.at = at;
    else if (UNKNOWN_DATE.test(words)) marks.isUndated = true;
    else break;
  }
  return { ...marks, text };
}

export const hasMarks = (line: string, readDate: DateReader): boolean =>
  withoutMarks(line, readDate).text !== line.trim();
