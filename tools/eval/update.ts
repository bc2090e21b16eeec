import { DAY } from '../../src/domain/time';
import { z } from '../../src/domain/zod';
import type { Step } from '../replay/scenario';
import { casesIn, fits, mustSchema, NOW } from './cases';
import type { Suite } from './suite';

const schema = z.object({
  id: z.string(),
  lang: z.string(),
  first: z.string(),
  second: z.string(),
  relation: z.enum(['duplicate', 'supersede', 'coexist']),
  first_must: mustSchema,
  second_must: mustSchema,
});

const told = (id: string, at: number, text: string): Step => ({
  do: 'chat',
  id,
  at,
  turns: [{ id, role: 'user', text }],
});

export const updateSuite = (file: string): Suite<z.infer<typeof schema>> => ({
  cases: casesIn(file, schema),
  steps: ({ first, second }) => [told('first', NOW - 30 * DAY, first), told('second', NOW, second)],
  judge(item, { memories }, figures) {
    const earlier = memories.find(
      ({ chats, text }) => chats.includes('first') && (chats.length > 1 || fits(text, item.first_must)),
    );
    const later = memories.find(
      ({ chats, text, status }) => chats.includes('second') && status === 'active' && fits(text, item.second_must),
    );
    const fate = earlier === later ? 'duplicate' : earlier?.status === 'active' ? 'coexist' : 'supersede';
    const isRight = Boolean(earlier && later) && fate === item.relation;
    const outcome = memories.map(({ status, text }) => `${status}: ${text}`).join(' | ');
    figures.note('accuracy', isRight, !isRight && `${item.id} should ${item.relation}: ${outcome}`);
    figures.note(`accuracy.${item.relation}`, isRight);
    if (item.relation === 'coexist')
      figures.note('lost', earlier?.status === 'superseded' || earlier?.chats.length === 2);
  },
});
