// Starting, joining, renewing and leaving a sync.
import { pick } from 'es-toolkit';
import pTimeout from 'p-timeout';
import type { RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import { SyncError, type Group, type Membership, type Travels } from '../../domain/sync';
import { shortHash } from '../../text/hash';
import { checkCode, createCode } from '../../transfer/sync/code';
import { pair, unpair } from '../backup/pairing';
import type { Context } from '../context';
import { endUndo } from '../removal/undo-copies';
import { FIRST_BUCKET } from './buckets';
import { mergeGroups, withDevice } from './group';
import { noteEverything } from './journal';
import { StoredBucket } from './stored-bucket';
import { isMerged, syncerOf } from './syncer';
import { groupsIn } from './take-in';

/** The mark that a code has ended is smaller than any other file. */
const MARK_BYTES = 1;
const LAST_ROUND_MS = 15_000;

export async function membershipOf(context: Context): Promise<Membership> {
  const { membership } = (await context.state()).sync;
  if (!membership) throw new Refusal('bad-request', 'Sync is off.');
  return membership;
}

async function groupIn(context: Context, path: string, code: string): Promise<Group> {
  const folder = await syncerOf(context).open({ path, code });
  const { files, byBucket, barredBy } = await folder.list();
  if (barredBy) throw new SyncError(barredBy);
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
): Promise<{ hasFiles: boolean; group?: { devices: string[]; travels: Travels } }> {
  if (code === undefined) return { hasFiles: await hasFiles(context, path) };
  const { devices, travels } = await groupIn(context, path, checkCode(code));
  const names = devices.flatMap(({ name, isRemoved }) => (isRemoved ? [] : name));
  return { hasFiles: true, group: { devices: names, travels: pick(travels, ['chats', 'sent']) } };
}

function enter(
  context: Context,
  { name, group, ...place }: Pick<Membership, 'path' | 'code' | 'oldCode' | 'group'> & { name: string },
): Promise<void> {
  return context.change(async (change) => {
    const { sync, profile } = change.state;
    if (!profile.settings.consented) throw new Refusal('not-set-up', 'Keepsake has not been set up yet.');
    const device = crypto.randomUUID();
    pair(change, shortHash(`group/${place.code}`));
    sync.clear(change.writes);
    sync.setMembership(change.writes, { ...place, device, group: withDevice(group, device, { name }), heardAt: {} });
    await noteEverything(change);
    change.announce();
  });
}

const newGroup = (travels: Travels): Group => ({ travels: { ...travels, revision: 0 }, devices: [] });

export const startSync = (context: Context, { path, name, travels }: RequestOf<'startSync'>): Promise<void> =>
  syncerOf(context).between(async () => {
    await context.folders.open(path).list();
    await enter(context, { path, name, code: createCode(), group: newGroup(travels) });
  });

export const joinSync = (context: Context, { path, name, code: typed }: RequestOf<'joinSync'>): Promise<void> =>
  syncerOf(context).between(async () => {
    const code = checkCode(typed);
    await enter(context, { path, name, code, group: await groupIn(context, path, code) });
  });

/** The last round under a code cannot wait for an Undo to lapse. */
async function lastRound(context: Context): Promise<void> {
  endUndo(await context.state());
  await syncerOf(context).run({});
}

/** The old files will go, so it refuses while any of them may hold something that this store lacks. */
export async function renewSyncCode(context: Context): Promise<void> {
  const syncer = syncerOf(context);
  await lastRound(context);
  await syncer.between(async () => {
    const { path, code, oldCode, group, device } = await membershipOf(context);
    const { files, barredBy } = await (await syncer.open({ path, code })).list();
    const state = await context.state();
    if (barredBy !== 'ended' && !files.every((file) => isMerged(state, file)))
      throw new SyncError(barredBy ?? syncer.problem ?? 'still-arriving');
    // Renewed twice in a row: the first code's files are still the whole ones.
    if (oldCode) await (await syncer.open({ path, code })).end();
    const { name } = group.devices.find(({ id }) => id === device)!;
    await enter(context, { path, name, code: createCode(), oldCode: oldCode ?? code, group: newGroup(group.travels) });
  });
}

export const changeFolder = (context: Context, { path }: RequestOf<'changeFolder'>): Promise<void> =>
  syncerOf(context).between(async () => {
    await context.folders.open(path).list();
    await membershipOf(context);
    await context.change(({ state: { sync }, writes }) => sync.setMembership(writes, { ...sync.membership!, path }));
    context.announce();
  });

export async function stopSync(context: Context, { erasesFolder }: RequestOf<'stopSync'>): Promise<void> {
  // What she has just forgotten should still leave the folder. Tombstones go first, and the rest may be cut short.
  if (!erasesFolder) await pTimeout(lastRound(context), { milliseconds: LAST_ROUND_MS, message: false });
  await syncerOf(context).between(async () => {
    const { path, code, oldCode } = await membershipOf(context);
    for (const one of erasesFolder ? [code, oldCode] : [])
      if (one) await (await syncerOf(context).open({ path, code: one })).end();
    await context.forgetting((change) => {
      unpair(change);
      change.state.sync.clear(change.writes);
      change.announce();
    });
  });
}
