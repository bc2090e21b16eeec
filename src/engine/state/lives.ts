// Turns, claims and sent blocks also leave a chat without being forgotten, and may come back: a message is edited, or
// the user returns to the old branch. A chat counts each leaving and each return. Of two stores the higher count stands.
import { mergeWith } from 'es-toolkit';
import type { Chat } from '../../domain/chat';

type Lives = Chat['lives'];

/** `turn` counts a turn's words, and `edit` its place in the branch, without which it teaches nothing. */
export type Part = `${'turn' | 'edit' | 'claim' | 'sent'}/${string}`;

export const lifeOf = (lives: Lives, part: Part): number => lives?.[part] ?? 0;

export const isWithdrawn = (lives: Lives, part: Part): boolean => lifeOf(lives, part) % 2 === 1;

export const mergeLives = (ours: Lives, theirs: Lives): Lives =>
  ours && theirs ? mergeWith({ ...ours }, theirs, (our = 0, their) => Math.max(our, their)) : (ours ?? theirs);

export function withdrawn(lives: Lives, parts: Part[]): Lives {
  const leaving = parts.filter((part) => !isWithdrawn(lives, part));
  if (leaving.length === 0) return lives;
  return { ...lives, ...Object.fromEntries(leaving.map((part) => [part, lifeOf(lives, part) + 1])) };
}

/** Each part is there again, with a count above `atLeast`'s too. */
export function returned(lives: Lives, parts: Part[], atLeast = 0): Lives {
  const counts = parts
    .map((part) => [part, 2 * Math.ceil(Math.max(lifeOf(lives, part), atLeast) / 2)] as const)
    .filter(([part, count]) => count !== lifeOf(lives, part));
  return counts.length > 0 ? { ...lives, ...Object.fromEntries(counts) } : lives;
}

/** Parts that are there, and stay even if another store has withdrawn them meanwhile. */
export function renewed(lives: Lives, parts: Part[]): Lives {
  const present = parts.filter((part) => !isWithdrawn(lives, part));
  return { ...lives, ...Object.fromEntries(present.map((part) => [part, lifeOf(lives, part) + 2])) };
}
