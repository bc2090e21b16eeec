// Starting, joining, renewing and leaving a sync.
import { pick } from 'es-toolkit';
import pTimeout from 'p-timeout';
import type { RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import { checkConsent } from '../../domain/settings';
import { SyncError, type SyncGroup, type SyncMembership, type SyncOptions } from '../../domain/sync';
import { shortHash } from '../../text/hash';
import { checkCode, createCode } from '../../transfer/sync/code';
import { pair, unpair } from '../backup/pairing';
import type { Context } from '../context';
import { endUndo } from '../removal/undo-snapshots';
import { FIRST_BUCKET } from './buckets';
import { mergeGroups, withDevice } from './group';
import { markAllChanged } from './journal';
import { StoredBucket } from './stored-bucket';
import { isMerged, syncerOf } from './syncer';
import { groupsIn } from './merge-files';

/** The size of an end marker. Every other file is larger. */
const MARK_BYTES = 1;
const LAST_ROUND_MS = 15_000;

export async function membershipOf(context: Context): Promise<SyncMembership> {
  const { membership } = (await context.state()).sync;
  if (!membership) throw new Refusal('bad-request', 'Sync is off.');
  return membership;
}

async function groupIn(context: Context, path: string, code: string): Promise<SyncGroup> {
  const folder = await syncerOf(context).open({ path, code });
  const { files, byBucket, blockedBy } = await folder.list();
  if (blockedBy) throw new SyncError(blockedBy);
  if (files.length === 0 && (await hasFiles(context, path))) throw new SyncError('wrong-code');
  const groups = groupsIn(new StoredBucket(await folder.read(byBucket[FIRST_BUCKET] ?? [])));
  if (groups.length === 0) throw new SyncError('not-arrived');
  return mergeGroups(groups);
}

const hasFiles = async ({ folders }: Context, path: string): Promise<boolean> =>
  (await folders.open(path).list()).some(({ size }) => size > MARK_BYTES);

export async function inspectFolder(
  context: Context,
  { path, code }: RequestOf<'inspectFolder'>,
): Promise<{ hasFiles: boolean; group?: { devices: string[]; travels: SyncOptions } }> {
  if (code === undefined) return { hasFiles: await hasFiles(context, path) };
  const { devices, travels } = await groupIn(context, path, checkCode(code));
  const names = devices.flatMap(({ name, isRemoved }) => (isRemoved ? [] : name));
  return { hasFiles: true, group: { devices: names, travels: pick(travels, ['chats', 'sent']) } };
}

function joinGroup(
  context: Context,
  { name, group, ...place }: Pick<SyncMembership, 'path' | 'code' | 'oldCode' | 'group'> & { name: string },
): Promise<void> {
  return context.change(async (change) => {
    const { sync, profile } = change.state;
    checkConsent(profile.settings);
    const device = crypto.randomUUID();
    pair(change, shortHash(`group/${place.code}`));
    sync.clear(change.writes);
    sync.setMembership(change.writes, { ...place, device, group: withDevice(group, device, { name }), heardAt: {} });
    await markAllChanged(change);
    change.notifyPages();
  });
}

const newGroup = (travels: SyncOptions): SyncGroup => ({ travels: { ...travels, revision: 0 }, devices: [] });

export const startSync = (context: Context, { path, name, travels }: RequestOf<'startSync'>): Promise<void> =>
  syncerOf(context).reconfigure(async () => {
    await context.folders.open(path).list();
    await joinGroup(context, { path, name, code: createCode(), group: newGroup(travels) });
  });

export const joinSync = (context: Context, { path, name, code: typed }: RequestOf<'joinSync'>): Promise<void> =>
  syncerOf(context).reconfigure(async () => {
    const code = checkCode(typed);
    await joinGroup(context, { path, name, code, group: await groupIn(context, path, code) });
  });

/** Ends any Undo first, because the last round under a code cannot wait for it to expire. */
async function lastRound(context: Context): Promise<void> {
  endUndo(await context.state());
  await syncerOf(context).run({});
}

/** The old files will be deleted, so this refuses while any of them has not been merged. */
export async function renewSyncCode(context: Context): Promise<void> {
  const syncer = syncerOf(context);
  await lastRound(context);
  await syncer.reconfigure(async () => {
    const { path, code, oldCode, group, device } = await membershipOf(context);
    const { files, blockedBy } = await (await syncer.open({ path, code })).list();
    const state = await context.state();
    if (blockedBy !== 'ended' && !files.every((file) => isMerged(state, file)))
      throw new SyncError(blockedBy ?? syncer.problem ?? 'still-arriving');
    // If the code is renewed twice in a row, the first code's files are still the complete ones.
    if (oldCode) await (await syncer.open({ path, code })).end();
    const { name } = group.devices.find(({ id }) => id === device)!;
    await joinGroup(context, {
      path,
      name,
      code: createCode(),
      oldCode: oldCode ?? code,
      group: newGroup(group.travels),
    });
  });
}

export const changeFolder = (context: Context, { path }: RequestOf<'changeFolder'>): Promise<void> =>
  syncerOf(context).reconfigure(async () => {
    await context.folders.open(path).list();
    await membershipOf(context);
    await context.change(({ state: { sync }, writes }) => sync.setMembership(writes, { ...sync.membership!, path }));
    context.notifyPages();
  });

export async function stopSync(context: Context, { erasesFolder }: RequestOf<'stopSync'>): Promise<void> {
  // Sync once more, so that recently forgotten text leaves the folder. Tombstones go first; the rest may time out.
  if (!erasesFolder) await pTimeout(lastRound(context), { milliseconds: LAST_ROUND_MS, message: false });
  await syncerOf(context).reconfigure(async () => {
    const { path, code, oldCode } = await membershipOf(context);
    for (const one of erasesFolder ? [code, oldCode] : [])
      if (one) await (await syncerOf(context).open({ path, code: one })).end();
    await context.forgetting((change) => {
      unpair(change);
      change.state.sync.clear(change.writes);
      change.notifyPages();
    });
  });
}
