// Refuses an oversized list as early as possible, before it is fully read.
import { ImportProblem } from '../../../domain/import-problem';
import { LIMITS } from '../../../domain/limits';

/** In a table or a Keepsake Markdown export, one memory may take several lines. */
export const MAX_LINES = 4 * LIMITS.memories;

export function refuseIfTooMany(count: number): void {
  if (count > LIMITS.memories) throw new ImportProblem('list-too-large');
}

/** Empty lines and empty spreadsheet rows are not counted. */
export function hasMoreLines(text: string, limit: number): boolean {
  const lines = text.matchAll(/[^\s,;].*/g);
  for (let count = 0; count <= limit; count++) if (lines.next().done) return false;
  return true;
}

export const isTextTooLarge = (text: string): boolean =>
  text.length > LIMITS.listCharacters || hasMoreLines(text, LIMITS.memories);

/** Like `flatMap`, but it throws as soon as the limit is exceeded. */
export function flatMapWithinLimit<From, To>(sources: Iterable<From>, read: (source: From) => To[]): To[] {
  const all: To[] = [];
  for (const source of sources) for (const one of read(source)) refuseIfTooMany(all.push(one));
  return all;
}
