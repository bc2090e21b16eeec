// Which memories say most about the user as a whole.
import { groupBy } from 'es-toolkit';
import type { Memory } from '../domain/memory';
import { SECTIONS, sectionOf, type Section } from '../domain/profile';
import { lastActiveAt } from '../reconcile/ageing';

/** Lasting, general memories rank above the details of one chat. */
const weightOf = (memory: Memory): number =>
  4 * Number(memory.pinned || memory.safety) +
  2 * Number(memory.handWritten) +
  Math.min(3, memory.claims.length - 1 + memory.uses / 2) +
  Number(!memory.context) +
  Number(memory.kind !== 'decision') -
  Number(memory.period !== undefined) -
  3 * Number(memory.mention);

/** The first of each list, then the second of each, and so on. */
export function interleaved<Item>(lists: Item[][]): Item[] {
  const items: Item[] = [];
  for (let i = 0; lists.some((list) => i < list.length); i++)
    for (const list of lists) if (i < list.length) items.push(list[i]!);
  return items;
}

/** Each weight is computed once, and not in every comparison. */
const mostImportantFirst = (memories: Memory[]): Memory[] =>
  memories
    .map((memory) => ({ memory, weight: weightOf(memory), at: lastActiveAt(memory) }))
    .toSorted((a, b) => b.weight - a.weight || b.at - a.at)
    .map(({ memory }) => memory);

/** Each section that is not empty, with its most important memories first. Its topics alternate, so that all appear. */
export function sectionsOf(memories: Memory[]): [Section, Memory[]][] {
  const bySection = groupBy(memories, sectionOf);
  return SECTIONS.filter((section) => section in bySection).map((section) => {
    const ranked = mostImportantFirst(bySection[section]);
    return [section, interleaved(Object.values(groupBy(ranked, ({ topic }) => topic ?? '')))];
  });
}
