// A turn, claim or sent block can leave a chat without being forgotten, and can return: the user edits a message, or
// goes back to the old branch. `Chat.lives` counts each of these events, so an odd count means withdrawn. In a merge
// the higher count wins.
import { mergeWith } from 'es-toolkit';
import type { Chat } from '../../domain/chat';

type Lives = Chat['lives'];

/** `turn` counts for a turn's text. `edit` counts for its place on the active branch, which it needs to give claims. */
export type ChatPart = `${'turn' | 'edit' | 'claim' | 'sent'}/${string}`;

export const presenceCountOf = (lives: Lives, part: ChatPart): number => lives?.[part] ?? 0;

export const isWithdrawn = (lives: Lives, part: ChatPart): boolean => presenceCountOf(lives, part) % 2 === 1;

export const mergePresenceCounts = (ours: Lives, theirs: Lives): Lives =>
  ours && theirs ? mergeWith({ ...ours }, theirs, (our = 0, their) => Math.max(our, their)) : (ours ?? theirs);

export function markWithdrawn(lives: Lives, parts: ChatPart[]): Lives {
  const leaving = parts.filter((part) => !isWithdrawn(lives, part));
  if (leaving.length === 0) return lives;
  return { ...lives, ...Object.fromEntries(leaving.map((part) => [part, presenceCountOf(lives, part) + 1])) };
}

/** Marks the parts as present, with a count of at least `atLeast`. */
export function markReturned(lives: Lives, parts: ChatPart[], atLeast = 0): Lives {
  const counts = parts
    .map((part) => [part, 2 * Math.ceil(Math.max(presenceCountOf(lives, part), atLeast) / 2)] as const)
    .filter(([part, count]) => count !== presenceCountOf(lives, part));
  return counts.length > 0 ? { ...lives, ...Object.fromEntries(counts) } : lives;
}

/** Raises the counts of the present parts, so that they stay even if another store has withdrawn them meanwhile. */
export function markRenewed(lives: Lives, parts: ChatPart[]): Lives {
  const present = parts.filter((part) => !isWithdrawn(lives, part));
  return { ...lives, ...Object.fromEntries(present.map((part) => [part, presenceCountOf(lives, part) + 2])) };
}
