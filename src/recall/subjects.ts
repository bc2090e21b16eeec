// The projects and names that the user mentions in several chats.
import { groupBy, uniq } from 'es-toolkit';
import { fullText, quotationsOf } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { PERSONAL, UNSORTED } from '../domain/scope';
import { writtenNamesIn } from '../text/revealing-words';
import { termsOf } from '../text/terms';

const MIN_CHATS = 2;
/** Finding names is slow, so only this many recent memories are read. */
const MAX_READ = 1500;

export interface SubjectMemories {
  name?: string;
  space?: string;
  memories: Memory[];
}

const chatCount = (memories: Memory[]): number =>
  new Set(memories.flatMap(({ claims }) => claims.flatMap(({ source }) => source?.chat ?? []))).size;

/** People often type names in lower case, so a word that is capitalised once counts as a name everywhere. */
function recurringNames(memories: Memory[]): SubjectMemories[] {
  const terms = memories.map((memory) => new Set(termsOf(fullText(memory))));
  const positionsByTerm = new Map<string, number[]>();
  for (const [i, own] of terms.entries())
    for (const term of own) if (!positionsByTerm.get(term)?.push(i)) positionsByTerm.set(term, [i]);
  const named = uniq(memories.flatMap(quotationsOf).flatMap(writtenNamesIn)).map((name) => {
    const wanted = termsOf(name);
    const positions = positionsByTerm.get(wanted[0]!)?.filter((i) => wanted.every((term) => terms[i]!.has(term)));
    return { name, memories: positions?.map((i) => memories[i]!) ?? [] };
  });
  const taken = new Set<Memory>();
  // Names that mostly occur together, such as "Tin" and "Wren", are one subject.
  return named
    .filter((subject) => chatCount(subject.memories) >= MIN_CHATS)
    .toSorted((a, b) => b.memories.length - a.memories.length || b.name.length - a.name.length)
    .filter((subject) => {
      const isNew = subject.memories.filter((memory) => !taken.has(memory)).length * 2 > subject.memories.length;
      if (isNew) for (const memory of subject.memories) taken.add(memory);
      return isNew;
    });
}

/** `newestFirst` are one person's memories and mentions. The subjects come latest first. */
export function subjectsOf(newestFirst: Memory[]): SubjectMemories[] {
  const { [PERSONAL]: personal = [], [UNSORTED]: _, ...projects } = groupBy(newestFirst, ({ space }) => space);
  return [
    ...Object.entries(projects).map(([space, memories]) => ({ space, memories })),
    ...recurringNames(personal.slice(0, MAX_READ)),
  ].toSorted((a, b) => b.memories[0]!.createdAt - a.memories[0]!.createdAt);
}
