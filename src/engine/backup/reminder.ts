import type { BackupStatus } from '../../domain/protocol/backup';
import { DAY } from '../../domain/time';
import type { Context } from '../context';

const MUCH_TO_LOSE = { memories: 50, chats: 200 };
const RECENT = 30 * DAY;

export const noteBackup = (context: Context): Promise<void> =>
  context.change((change) => change.setProfile({ backedUpAt: change.now }));

export async function backupStatus(context: Context): Promise<BackupStatus> {
  const { profile, graph, sync } = await context.state();
  const { backedUpAt, restoring, settings } = profile;
  const isOld = Math.abs(context.clock() - (backedUpAt ?? 0)) > RECENT;
  const hasNews = (): boolean => graph.claimIndex.all().some(({ claim }) => claim.at > (backedUpAt ?? 0));
  const isMuch = async (): Promise<boolean> =>
    graph.memories.countWithoutMentions >= MUCH_TO_LOSE.memories ||
    (await context.store.count('chats')) >= MUCH_TO_LOSE.chats;
  return {
    backedUpAt,
    isBackupDue: settings.remindsToBackUp && !sync.membership && isOld && hasNews() && (await isMuch()),
    isRestoreUnfinished: restoring !== undefined,
  };
}
