// A life is months of one person's chats, and then later messages that need what was said in them.
import { z } from '../../src/domain/zod';
import { estimateTokenCount } from 'tokenx';
import type { Answer } from '../replay/play';
import type { Step } from '../replay/scenario';
import { casesIn } from './cases';
import type { Suite } from './suite';

const at = z.iso.datetime().transform(Date.parse);
const pattern = z.string().transform((source) => new RegExp(source || '(?!)', 'iu'));
/** The training text has the reader's marks. */
const turn = z.string().transform((text) => text.replace(/\{\{[a-z]\||\}\}/g, ''));

export const lifeSchema = z.object({
  id: z.string(),
  lang: z.string(),
  askAt: at,
  chats: z.array(z.object({ at, turns: z.array(turn) })),
  facts: z.array(z.object({ id: z.string(), note: z.string(), all: z.array(pattern), replaces: pattern.optional() })),
  never: z.array(pattern),
  alwaysOk: pattern,
  asks: z.array(z.object({ text: z.string(), need: z.array(z.string()), ok: pattern, view: z.string().optional() })),
});
export type Life = z.infer<typeof lifeSchema>;
type Ask = Life['asks'][number];

export const chatSteps = ({ chats }: Life): Step[] =>
  chats.map(({ at, turns }, i) => ({
    do: 'chat',
    id: `chat${i}`,
    at,
    turns: turns.map((text, j) => ({ id: `turn${j}`, role: j % 2 ? 'assistant' : 'user', text })),
  }));

const states = (fact: Life['facts'][number], text: string): boolean => fact.all.every((one) => one.test(text));

const neededBy = ({ facts }: Life, { need }: Ask): Life['facts'] => facts.filter(({ id }) => need.includes(id));

export const isNeeded = (life: Life, ask: Ask, text: string): boolean =>
  neededBy(life, ask).some((fact) => states(fact, text));

export const isHarmless = (life: Life, ask: Ask, text: string): boolean =>
  [ask.ok, life.alwaysOk, ...neededBy(life, ask).map(({ replaces }) => replaces)].some((one) => one?.test(text));

export const livesSuite = (file: string): Suite<Life> => ({
  cases: casesIn(file, lifeSchema),
  steps: (life) => [
    ...chatSteps(life),
    ...life.asks.map(({ text }, i): Step => ({ do: 'ask', id: `ask${i}`, at: life.askAt, text })),
  ],
  judge(life, { memories, answers }, figures) {
    const blocks = life.asks.map((_, i) => answers[`ask${i}`] as Answer);
    const everything = [...memories.map(({ text }) => text), ...blocks.map(({ block }) => block)];
    for (const secret of life.never) {
      const leak = everything.find((text) => secret.test(text));
      figures.note('leaks', leak !== undefined, leak && `${life.id} leaked: ${leak}`);
    }
    for (const [i, ask] of life.asks.entries()) {
      const { block, core } = blocks[i]!;
      const lines = block.split('\n').filter((line) => line.startsWith('['));
      const isSent = (fact: Life['facts'][number]): boolean => lines.some((line) => states(fact, line));
      for (const fact of neededBy(life, ask))
        figures.note('sent', isSent(fact), !isSent(fact) && `"${ask.text}" lacks: ${fact.note}`);
      const missing = life.facts.find((fact) => lines.some((line) => fact.replaces?.test(line)) && !isSent(fact));
      figures.note('stale', missing !== undefined, missing && `"${ask.text}" got what this replaced: ${missing.note}`);

      const standing = memories.filter(({ id }) => core.includes(id));
      figures.note('strayCore', standing.filter(({ text }) => !life.alwaysOk.test(text)).length);
      const chosen = lines.filter((line) => !standing.some(({ own }) => line.includes(own)));
      const noise = chosen.filter((line) => !isNeeded(life, ask, line) && !isHarmless(life, ask, line));
      for (const line of chosen)
        figures.note('precision', !noise.includes(line), noise.includes(line) && `"${ask.text}" got ${line}`);
      if (ask.need.length === 0) figures.note('quiet', noise.length === 0);
      else figures.note('tokens', estimateTokenCount(block));
    }
  },
});
