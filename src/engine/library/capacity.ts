import type { Replies, RequestOf } from '../../domain/protocol';
import { isShared } from '../../domain/scope';
import { overCapacity, statusAt } from '../../reconcile/ageing';
import type { Context } from '../context';
import { statusOf } from '../state/state';

export async function previewRestore(
  context: Context,
  { ids }: RequestOf<'previewRestore'>,
): Promise<Replies['previewRestore']> {
  const [state, now] = [await context.state(), context.clock()];
  const { memories } = state.graph;
  const chosen = new Set(ids.flatMap((id) => memories.find(id) ?? []));
  const active = [...memories.all]
    .map((memory) =>
      chosen.has(memory) ? { ...memory, status: 'active' as const, confirmedAt: now, validUntil: undefined } : memory,
    )
    .filter((memory) => statusAt(memory, now) === 'active' && !isShared(memory.space));
  const isOverCapacity = overCapacity(active, state.profile.settings.capacity);
  const newlyArchived = active.filter(
    (memory) => memories.all.has(memory) && isOverCapacity(memory) && statusOf(state, memory, now) === 'active',
  );
  return { archived: newlyArchived.length };
}
