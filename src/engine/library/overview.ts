import type { Overview } from '../../domain/protocol/library';
import { backupStatus } from '../backup/reminder';
import type { Context } from '../context';
import { clientQuestionCount } from '../state/clients';
import { isParked, statusOf } from '../state/state';
import { syncStatus } from '../sync/status';
import { reviewQuestionsOf } from './review';

export async function overview(context: Context): Promise<Overview> {
  const [state, now] = [await context.state(), context.clock()];
  const { settings, owners, spaces } = state.profile;
  const parkedChats = [...state.jobs.values()].filter(isParked).length;
  const sync = await syncStatus(context);
  return {
    settings,
    owners,
    spaces,
    activeCount: state.graph.memories.newestFirst.filter((memory) => statusOf(state, memory, now) === 'active').length,
    // Confirmations are never urgent, so they are not counted.
    reviewCount: reviewQuestionsOf(state, now, false).length,
    clientQuestions: clientQuestionCount(state, now),
    waitingChats: state.jobs.size - parkedChats,
    parkedChats,
    storageFull: context.storageFull,
    hasPassphrase: (await context.store.lockState()) !== 'none',
    sync: !sync ? 'off' : sync.trouble ? 'trouble' : 'on',
    ...(await backupStatus(context)),
  };
}
