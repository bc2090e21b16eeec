import { KINDS } from '../../src/domain/claim';
import { z } from '../../src/domain/zod';

const at = z.iso.datetime({ offset: true }).transform(Date.parse);
const scoped = { at, id: z.string(), owner: z.string().optional(), space: z.string().optional() };
const turn = z.object({ id: z.string(), role: z.enum(['user', 'assistant']), text: z.string() });

const step = z.discriminatedUnion('do', [
  z.object({ do: z.literal('chat'), ...scoped, turns: z.array(turn) }),
  z.object({ do: z.literal('add'), ...scoped, kind: z.enum(KINDS), text: z.string() }),
  z.object({ do: z.literal('ask'), ...scoped, text: z.string() }),
  z.object({ do: z.literal('search'), at, id: z.string(), text: z.string(), limit: z.int().min(1).default(50) }),
  z.object({ do: z.literal('import'), at, id: z.string().default('import'), file: z.string() }),
  z.object({ do: z.literal('forget'), at, text: z.string() }),
]);

export const scenarioSchema = z.object({ id: z.string(), steps: z.array(step) });

export type Scenario = z.infer<typeof scenarioSchema>;
export type Step = z.infer<typeof step>;
