import { z } from '../../src/domain/zod';
import { casesIn, fits, mustSchema, NOW } from './cases';
import type { Suite } from './suite';

const schema = z.object({
  id: z.string(),
  lang: z.string(),
  turns: z.array(z.object({ role: z.enum(['user', 'assistant']), text: z.string() })),
  expect: z.array(z.object({ must: mustSchema })),
  allow: z.array(mustSchema).default([]),
  never: z.array(z.string()).default([]),
});

export const distilSuite = (file: string): Suite<z.infer<typeof schema>> => ({
  cases: casesIn(file, schema),
  steps: ({ turns }) => [
    { do: 'chat', id: 'chat', at: NOW, turns: turns.map((turn, i) => ({ ...turn, id: `turn${i}` })) },
  ],
  judge({ id, expect, allow, never }, { memories }, figures) {
    const textsThatAre = (wanted: string): string[] =>
      memories.filter(({ status }) => status === wanted).map(({ text }) => text);
    const [active, pending] = [textsThatAre('active'), textsThatAre('pending')];
    const isJunk = (text: string): boolean =>
      ![...expect.map(({ must }) => must), ...allow].some((must) => fits(text, must));
    for (const text of active) figures.note('precision', !isJunk(text), isJunk(text) && `${id} kept junk: ${text}`);
    for (const { must } of expect) {
      const found = active.some((text) => fits(text, must));
      figures.note(
        'recall',
        found,
        !found && `${id} lacks ${JSON.stringify(must)}: ${JSON.stringify({ active, pending })}`,
      );
      figures.note('withPending', found || pending.some((text) => fits(text, must)));
    }
    if (expect.length === 0) {
      figures.note('junk', active.some(isJunk));
      const forReview = memories.filter(({ status, mention }) => status === 'pending' && !mention);
      figures.note(
        'pendingJunk',
        forReview.some(({ text }) => isJunk(text)),
      );
    }
    const leak = memories.find(({ text }) => fits(text, [never]));
    if (never.length > 0) figures.note('leaks', leak !== undefined, leak && `${id} leaked: ${leak.text}`);
  },
});
