import { sumBy, uniq } from 'es-toolkit';
import type { LeftOut } from '../../../domain/left-out';
import { LIMITS } from '../../../domain/limits';
import type { ListedStatement } from '../../../domain/protocol/import';
import { isSortingHeading } from './headings';

/** One statement of a list. */
export interface ListItem extends Pick<
  ListedStatement,
  'text' | 'about' | 'assistant' | 'isMention' | 'neverCore' | 'kind' | 'at' | 'exported'
> {
  /** It stood under a heading that says so. */
  isInstruction?: boolean;
  /** Whose it is, in a list of several people's memories. */
  author?: string;
  /** Where it was kept, by the names in one of our own exports. */
  keptIn?: { account: string; space: string; spaceId?: string };
}

/** What a reader makes of one part of a list: a statement, or why there is none. */
export type ListPart = ListItem | LeftOut;

export const isItem = (part: ListPart): part is ListItem => typeof part !== 'string';

export const CONTEXT_SEPARATOR = ' › ';

/** Stands for a context that gets its items left out, so that it is not copied for each of them. */
const TOO_LONG = '…'.repeat(LIMITS.memoryCharacters + 1);

/** From the outermost to the nearest. */
export function joinContext(...parts: (string | undefined)[]): string | undefined {
  if (sumBy(parts, (part) => part?.length ?? 0) > LIMITS.memoryCharacters) return TOO_LONG;
  return uniq(parts.filter((part) => part && !isSortingHeading(part))).join(CONTEXT_SEPARATOR) || undefined;
}

export const within = (about: string | undefined, parts: ListPart[]): ListPart[] =>
  parts.map((part) => (isItem(part) ? { ...part, about: joinContext(about, part.about) } : part));
