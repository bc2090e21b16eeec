import type { Memory } from '../../domain/memory';
import type { Replies, RequestOf } from '../../domain/protocol';
import type { MemoryFilter } from '../../domain/protocol/library';
import type { Context } from '../context';
import { statusOf } from '../state/state';
import { rowOf } from './row';
import { searchMemories } from './search';

const ORDERS: Record<NonNullable<MemoryFilter['sort']>, (a: Memory, b: Memory) => number> = {
  newest: (a, b) => b.createdAt - a.createdAt,
  oldest: (a, b) => a.createdAt - b.createdAt,
  'most-used': (a, b) => b.uses - a.uses,
  'least-sure': (a, b) => a.confidence - b.confidence,
};

export async function listMemories(
  context: Context,
  request: RequestOf<'listMemories'>,
): Promise<Replies['listMemories']> {
  const [state, now] = [await context.state(), context.clock()];
  const { query = '', status, since = -Infinity, until = Infinity, sort, offset, limit } = request;
  const fields = (['kind', 'topic', 'owner', 'space'] as const).filter((field) => request[field] !== undefined);
  const found = searchMemories(
    state.ledger,
    query,
    (memory) =>
      fields.every((field) => memory[field] === request[field]) &&
      memory.createdAt >= since &&
      memory.createdAt <= until &&
      (!status || statusOf(state, memory, now) === status),
  );
  const ordered = sort ? found.toSorted(ORDERS[sort]) : found;
  return {
    total: ordered.length,
    rows: ordered.slice(offset, offset + limit).map((memory) => rowOf(state, memory, now)),
  };
}
