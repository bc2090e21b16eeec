// A list that is too large is refused as soon as that is known, and not once it has been read.
import { ImportProblem } from '../../../domain/import-problem';
import { LIMITS } from '../../../domain/limits';

/** In a table or our own Markdown, one memory may take several lines. */
export const MOST_LINES = 4 * LIMITS.memories;

export function refuseIfTooMany(count: number): void {
  if (count > LIMITS.memories) throw new ImportProblem('list-too-large');
}

/** Empty lines do not count, nor a spreadsheet's empty rows. */
export function hasMoreLines(text: string, most: number): boolean {
  const lines = text.matchAll(/[^\s,;].*/g);
  for (let count = 0; count <= most; count++) if (lines.next().done) return false;
  return true;
}

export const isTextTooLarge = (text: string): boolean =>
  text.length > LIMITS.listCharacters || hasMoreLines(text, LIMITS.memories);

/** Like `flatMap`, but it stops at the limit. */
export function flatMapWithinLimit<From, To>(sources: Iterable<From>, read: (source: From) => To[]): To[] {
  const all: To[] = [];
  for (const source of sources) for (const one of read(source)) refuseIfTooMany(all.push(one));
  return all;
}
