import { union } from 'es-toolkit';
import type { SyncOutcome } from '../../domain/protocol/sync';
import { SyncError, type SyncGroup } from '../../domain/sync';
import type { Context, UseCases } from '../context';
import { saveGroup, withDevice } from './group';
import { changeFolder, inspectFolder, joinSync, membershipOf, renewSyncCode, startSync, stopSync } from './set-up';
import { syncStatus } from './status';
import { syncerOf } from './syncer';

const withProblem =
  <Request, Value>(useCase: (context: Context, request: Request) => Promise<Value | void>) =>
  async (context: Context, request: Request): Promise<SyncOutcome<Value>> => {
    try {
      return { ...(await useCase(context, request)) } as SyncOutcome<Value>;
    } catch (error) {
      if (error instanceof SyncError) return { problem: error.problem };
      throw error;
    }
  };

const changeGroup = (context: Context, changed: (group: SyncGroup) => SyncGroup): Promise<void> =>
  context.change(async (change) => saveGroup(change, changed((await membershipOf(context)).group)));

/** Marks the files as merged, so that the next round deletes them like any other damaged file. */
function dropUnreadableFiles(context: Context): Promise<void> {
  const syncer = syncerOf(context);
  return syncer.reconfigure(() =>
    context.change(({ state: { sync }, writes, now }) => {
      for (const [number, { unreadable = [] }] of syncer.retries.overdue(now))
        sync.setBucket(writes, number, {
          ...sync.bucket(number),
          merged: union(sync.bucket(number).merged, unreadable),
        });
    }),
  );
}

export const syncHandlers = {
  syncStatus,
  suggestFolders: withProblem(async ({ folders }) => ({ paths: await folders.suggest() })),
  inspectFolder: withProblem(inspectFolder),
  startSync: withProblem(startSync),
  joinSync: withProblem(joinSync),
  chooseTravels: (context, travels) =>
    changeGroup(context, (group) => ({ ...group, travels: { ...travels, revision: group.travels.revision + 1 } })),
  changeDevice: (context, { id, ...changes }) => changeGroup(context, (group) => withDevice(group, id, changes)),
  changeFolder: withProblem(changeFolder),
  dropUnreadableFiles,
  renewSyncCode: withProblem(renewSyncCode),
  stopSync: withProblem(stopSync),
} satisfies UseCases;
