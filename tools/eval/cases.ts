import { readFile } from 'node:fs/promises';
import { KINDS } from '../../src/domain/claim';
import { DAY } from '../../src/domain/time';
import { z } from '../../src/domain/zod';
import { readJsonLines } from '../json-lines';
import type { Step } from '../replay/scenario';

export const NOW = Date.parse('2026-12-01T12:00:00Z');

export const caseFile = (name: string): URL => new URL(`../../test/cases/${name}`, import.meta.url);

export const casesIn =
  <Case>(name: string, schema: z.ZodType<Case>) =>
  (): Promise<Case[]> =>
    readJsonLines(caseFile(name), schema);

/** A text fits when it has one string of every group, in any case. */
export const mustSchema = z.array(z.array(z.string()));

export function fits(text: string, must: string[][]): boolean {
  const plain = text.toLowerCase().replaceAll('’', "'");
  return must.every((group) => group.some((words) => plain.includes(words.toLowerCase())));
}

const memorySchema = z.object({ id: z.string(), kind: z.enum(KINDS), text: z.string(), age_days: z.number() });
type StoredMemory = z.infer<typeof memorySchema>;

export const storeSchema = z.object({
  id: z.string(),
  lang: z.string(),
  memories: z.array(memorySchema),
  prompts: z.array(z.object({ id: z.string(), text: z.string(), need: z.array(z.string()), ok: z.array(z.string()) })),
});
export type PersonStore = z.infer<typeof storeSchema>;

export const addSteps = (memories: StoredMemory[]): Step[] =>
  memories
    .toSorted((a, b) => b.age_days - a.age_days)
    .map(({ age_days, ...memory }) => ({ do: 'add', at: NOW - age_days * DAY, ...memory }));

/** Memories about other work. A thousand are written; beyond that they repeat with other names and numbers. */
export async function crowd(count: number): Promise<StoredMemory[]> {
  const lines = (await readFile(caseFile('crowd.tsv'), 'utf8')).trim().split('\n');
  return Array.from({ length: count }, (_, i) => {
    const [kind, written] = lines[i % lines.length]!.split('\t') as [StoredMemory['kind'], string];
    const round = Math.floor(i / lines.length);
    const renamed = written
      .replace(/(?<=\S ?)\b[A-Z][a-z]{3,}/, (name) => name + 'aeiouyrnl'[round % 9])
      .replace(/\d+/g, (digits) => String(Number(digits) + round));
    return { id: `crowd${i}`, kind, text: round === 0 ? written : renamed, age_days: 1 + (i % 360) };
  });
}
