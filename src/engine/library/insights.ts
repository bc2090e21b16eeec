import { addDays, startOfDay } from 'date-fns';
import { clamp, countBy, mapValues, range, sumBy } from 'es-toolkit';
import { isConversation } from '../../domain/chat';
import { KINDS, type Kind } from '../../domain/claim';
import type { Insights, Measure, Ratio, Trend } from '../../domain/insights';
import type { RequestOf } from '../../domain/protocol';
import type { Metric, Tally } from '../../domain/tally';
import { dayOf } from '../../text/dates';
import type { Context } from '../context';
import { statusOf } from '../state/state';

type Count = (metric: Metric) => number;

const DEFINITIONS: Record<Measure, (count: Count) => Ratio> = {
  // A memory may be undone in a later period than it was saved in, which must not make a share negative.
  precision: (count) => ({
    good: clamp(count('saved') - count('undone') - count('corrected') + count('reverted'), 0, count('saved')),
    total: count('saved'),
  }),
  hitRate: (count) => ({ good: count('offered'), total: count('offered') + count('attached') + count('repeated') }),
  useRate: (count) => ({ good: count('used'), total: count('used') + count('unused') }),
  satisfaction: (count) => ({ good: count('liked'), total: count('liked') + count('disliked') }),
};

function trendOf(periods: Tally[][], define: (count: Count) => Ratio, kinds: readonly Kind[]): Trend {
  const ratioOf = (tallies: Tally[]): Ratio =>
    define((metric) => sumBy(tallies, (tally) => sumBy(kinds, (kind) => tally[`${metric}/${kind}`] ?? 0)));
  return { overall: ratioOf(periods.flat()), byPeriod: periods.map(ratioOf) };
}

export async function insights(context: Context, { periods, daysEach }: RequestOf<'insights'>): Promise<Insights> {
  const [state, now] = [await context.state(), context.clock()];
  const byDay = new Map(await context.store.list('tallies'));
  const starts = range(periods).map((period) => addDays(startOfDay(now), 1 - (periods - period) * daysEach).getTime());
  const ends = [...starts.slice(1), Infinity];
  const tallies = starts.map((start) => range(daysEach).map((day) => byDay.get(dayOf(addDays(start, day))) ?? {}));
  const memories = [...state.graph.memories.all];
  const scopes = { all: KINDS, preference: ['preference'], fact: ['fact'], decision: ['decision'] } as const;
  return {
    days: starts.map((start) => addDays(start, daysEach - 1).getTime()),
    measures: mapValues(DEFINITIONS, (define) => mapValues(scopes, (kinds) => trendOf(tallies, define, kinds))),
    stored: mapValues(scopes, (kinds: readonly Kind[]) => {
      const ofKinds = memories.filter(({ kind }) => kinds.includes(kind));
      return {
        growth: ends.map((end) => sumBy(ofKinds, ({ mention, createdAt }) => Number(!mention && createdAt < end))),
        statuses: countBy(ofKinds, (memory) => (memory.mention ? 'mention' : statusOf(state, memory, now))),
      };
    }),
    chats: [...(await state.chats.all()).values()].filter(isConversation).length,
  };
}
