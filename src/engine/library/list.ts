import type { Memory } from '../../domain/memory';
import { listingOf } from '../../domain/paging';
import { sectionOf } from '../../domain/profile';
import type { Replies, RequestOf } from '../../domain/protocol';
import type { MemoryFilter } from '../../domain/protocol/library';
import type { Context } from '../context';
import { shownContext } from '../state/claim-context';
import { rowOf } from '../state/memory-row';
import { searchMemories } from '../state/search-memories';
import { statusOf, type State } from '../state/state';

const ORDERS: Record<NonNullable<MemoryFilter['sort']>, (a: Memory, b: Memory) => number> = {
  newest: (a, b) => b.createdAt - a.createdAt,
  oldest: (a, b) => a.createdAt - b.createdAt,
  'most-used': (a, b) => b.uses - a.uses,
  'least-sure': (a, b) => a.confidence - b.confidence,
};

function filtered(state: State, filter: MemoryFilter, now: number): Memory[] {
  const { query = '', status, section, since = -Infinity, until = Infinity, sort } = filter;
  const fields = (['kind', 'topic', 'owner', 'space'] as const).filter((field) => filter[field] !== undefined);
  const found = searchMemories(
    state.graph,
    query,
    (memory) =>
      fields.every((field) => memory[field] === filter[field]) &&
      (!section || sectionOf(memory) === section) &&
      memory.createdAt >= since &&
      memory.createdAt <= until &&
      // Mentions stay out of the list until they are asked for or searched.
      (memory.mention
        ? status === 'mention' || (!status && query !== '')
        : !status || statusOf(state, memory, now) === status),
  );
  return sort ? found.toSorted(ORDERS[sort]) : found;
}

export const listMemoryIds = async (context: Context, filter: MemoryFilter): Promise<string[]> =>
  filtered(await context.state(), filter, context.clock()).map(({ id }) => id);

export async function listMemories(
  context: Context,
  { offset, limit, ...filter }: RequestOf<'listMemories'>,
): Promise<Replies['listMemories']> {
  const [state, now] = [await context.state(), context.clock()];
  return listingOf(filtered(state, filter, now), { offset, limit }, (memory) => rowOf(state, memory, now));
}

export async function listWithContext(
  context: Context,
  { ids, ...slice }: RequestOf<'listWithContext'>,
): Promise<Replies['listWithContext']> {
  const [state, now] = [await context.state(), context.clock()];
  const found = ids.flatMap((id) => state.graph.memories.find(id) ?? []).filter((one) => shownContext(state, one));
  return listingOf(found, slice, (memory) => rowOf(state, memory, now));
}
