import type { BackupStatus } from '../../domain/protocol/backup';
import { DAY } from '../../domain/time';
import type { Context } from '../context';

const LARGE_STORE = { memories: 50, chats: 200 };
const REMIND_AFTER = 30 * DAY;

export const noteBackup = (context: Context): Promise<void> =>
  context.change((change) => change.setProfile({ backedUpAt: change.now }));

export async function backupStatus(context: Context): Promise<BackupStatus> {
  const { profile, graph, sync } = await context.state();
  const { backedUpAt, restoring, settings } = profile;
  const isOld = Math.abs(context.clock() - (backedUpAt ?? 0)) > REMIND_AFTER;
  const hasNewClaims = (): boolean => graph.claimIndex.all().some(({ claim }) => claim.at > (backedUpAt ?? 0));
  const isLarge = async (): Promise<boolean> =>
    graph.memories.countWithoutMentions >= LARGE_STORE.memories ||
    (await context.store.count('chats')) >= LARGE_STORE.chats;
  return {
    backedUpAt,
    isBackupDue: settings.remindsToBackUp && !sync.membership && isOld && hasNewClaims() && (await isLarge()),
    isRestoreUnfinished: restoring !== undefined,
  };
}
