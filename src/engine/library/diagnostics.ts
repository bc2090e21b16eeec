import { countBy, omit } from 'es-toolkit';
import type { Diagnostics } from '../../domain/protocol/library';
import { TABLE_NAMES } from '../../store/tables';
import type { Context } from '../context';
import { isParked, statusOf } from '../state/state';

/** For bug reports. It contains only counts and settings, never the user's words or never-list. */
export async function diagnostics(context: Context): Promise<Diagnostics> {
  const [state, now] = [await context.state(), context.clock()];
  const { settings, owners, spaces } = state.profile;
  const { memories, claimIndex, unlinked } = state.graph;
  const rows = TABLE_NAMES.map(async (table) => [table, await context.store.count(table)]);
  return {
    weights: context.model.versions,
    settings: {
      ...omit(settings, ['owner', 'neverWords', 'neverTopics']),
      neverWords: settings.neverWords.length,
      neverTopics: settings.neverTopics.length,
    },
    scopes: { accounts: owners.length, projects: spaces.length },
    memories: countBy([...memories.all], (memory) => statusOf(state, memory, now)),
    rows: Object.fromEntries(await Promise.all(rows)),
    work: {
      chats: state.jobs.size,
      parked: [...state.jobs.values()].filter(isParked).length,
      unembedded: claimIndex.unembedded.size,
      unlinked: unlinked.size,
      storageFull: context.storageFull,
    },
  };
}
