import { sumBy, uniq } from 'es-toolkit';
import type { LeftOut } from '../../../domain/left-out';
import { LIMITS } from '../../../domain/limits';
import type { ListLine } from '../../../domain/protocol/import';
import { isGenericHeading } from './headings';

/** One statement of a list. */
export interface ListItem extends Pick<
  ListLine,
  'text' | 'about' | 'assistant' | 'isMention' | 'neverCore' | 'kind' | 'at' | 'exported'
> {
  /** It was under a heading such as "Instructions". */
  isInstruction?: boolean;
  /** Whose memory it is, in a list with several people's memories. */
  author?: string;
  /** Its account and space, as named in a Keepsake export. */
  keptIn?: { account: string; space: string; spaceId?: string };
}

/** The result of reading one part of a list: an item, or the reason for skipping it. */
export type ListPart = ListItem | LeftOut;

export const isItem = (part: ListPart): part is ListItem => typeof part !== 'string';

export const CONTEXT_SEPARATOR = ' › ';

/** Replaces an oversized context, so that the context is not copied for each item. Such items are skipped later. */
const TOO_LONG = '…'.repeat(LIMITS.memoryCharacters + 1);

/** `parts` are ordered from outermost to innermost. */
export function joinContext(...parts: (string | undefined)[]): string | undefined {
  if (sumBy(parts, (part) => part?.length ?? 0) > LIMITS.memoryCharacters) return TOO_LONG;
  return uniq(parts.filter((part) => part && !isGenericHeading(part))).join(CONTEXT_SEPARATOR) || undefined;
}

export const addContext = (about: string | undefined, parts: ListPart[]): ListPart[] =>
  parts.map((part) => (isItem(part) ? { ...part, about: joinContext(about, part.about) } : part));
