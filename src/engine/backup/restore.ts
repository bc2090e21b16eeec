// A restore only merges, so each step is safe to repeat. An interrupted restore is finished by running it again.
import { toBase64 } from '@exodus/bytes/base64.js';
import { difference, isEqual, mergeWith, pick, pickBy } from 'es-toolkit';
import type { BackupHead, BackupRecord, SyncRecord } from '../../domain/backup';
import type { Replies, RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import { isShared } from '../../domain/scope';
import { checkConsent, DEFAULT_SETTINGS } from '../../domain/settings';
import type { Context } from '../context';
import { reopenRecords } from '../learning/requests/records';
import { endUndo } from '../removal/undo-snapshots';
import { hasLeftSpace, mergeShare } from '../sharing/merge-shares';
import { spaceIdOf } from '../sharing/shares';
import type { Change } from '../state/change';
import { versionsOf } from '../state/choices';
import { fromOldWord, WORDS } from '../state/tombstone-table';
import { hashKeysOf } from '../state/tombstones';
import { dropErasedNames } from './erased-names';
import { mergeInto, mergeTurnVectors, withUsableVectors } from './merge';
import { keepOrphanedChoices, noteChoices } from './merge-claim';
import { newPauses } from './merge-chat-metadata';
import { isStoreEmpty, mergeProfile } from './merge-profile';
import { keepAccountsApart } from './pairing';
import { startFullSweep, continueFullSweep } from './sweep';

/**
 * Capacity and retention are set per browser. An empty store takes them from the backup, where it still has the
 * defaults.
 */
function takeLimits(change: Change, head: BackupHead): void {
  const { settings } = change.state.profile;
  const saved = pick(head.settings, ['capacity', 'keepTurnsDays', 'keepArchiveDays']);
  const taken = pickBy(saved, (_, name) => settings[name] === DEFAULT_SETTINGS[name]);
  change.setProfile({ settings: { ...settings, ...taken } });
}

async function mergeBackupHead(change: Change, head: BackupHead): Promise<void> {
  const { state } = change;
  const isFromOtherStore = !hashKeysOf(state.profile).some((key) => head.hashKeys.includes(toBase64(key)));
  if (isFromOtherStore || !head.versions) keepAccountsApart(change);
  const spaces = head.spaces.filter((space) => !isShared(space.id) || !hasLeftSpace(state, space));
  const isOfLeftSpace = (key: string): boolean =>
    difference(head.spaces, spaces).some(({ id }) => key === `space/${id}`);
  const versions = Object.entries(versionsOf({ ...head, id: `backup-${head.at}` })).filter(
    ([key]) => !isOfLeftSpace(key),
  );
  await mergeProfile(change, { ...head, spaces, versions: Object.fromEntries(versions) });
  for (const share of head.shares ?? []) {
    const space = spaces.find(({ id }) => id === spaceIdOf(share));
    if (space) mergeShare(change, share, space);
  }
}

export function startRestore(context: Context, { head }: RequestOf<'startRestore'>): Promise<void> {
  return context.change(async (change) => {
    const { profile, tombstones } = change.state;
    checkConsent(profile.settings);
    // A syncing store is never treated as empty, because other browsers may fill it at any moment.
    const isMerge = profile.group !== undefined || !(await isStoreEmpty(change));
    endUndo(change.state);
    const named = [...profile.owners, ...profile.spaces].flatMap(({ id, name }) => (name ? id : []));
    const added = difference(
      [...head.owners, ...head.spaces].map(({ id }) => id),
      named,
    );
    const newScopes = [...(profile.restoring?.newScopes ?? []), ...(isMerge ? added : [])];
    const { retriever, reader } = context.model.versions;
    const keepsLinks = !isMerge && head.retriever === retriever && head.reader === reader;
    change.restoring = { isMerge, keepsLinks, newScopes, pauses: head.pauses };
    await mergeBackupHead(change, head);
    if (!isMerge) takeLimits(change, head);
    for (const word of head.forgottenWords ?? []) tombstones.add(WORDS, fromOldWord(word));
    if (isMerge && tombstones.added.length > 0) startFullSweep(change);
    change.setProfile({ restoring: change.restoring });
  });
}

/** Merges tallies and import records, which only backups contain. */
async function mergeRow({ store, writes }: Change, record: BackupRecord): Promise<void> {
  if (record.type === 'imports' && !(await store.get('imports', record.key)))
    writes.put('imports', record.key, record.value);
  if (record.type !== 'tallies') return;
  const ours = (await store.get('tallies', record.key)) ?? {};
  const merged = mergeWith({ ...ours }, record.value, (our = 0, their) => Math.max(our, their));
  if (!isEqual(merged, ours)) writes.put('tallies', record.key, merged);
}

/** Drops the tombstones made by another browser's retention, so that what it removed stays here. */
const withoutRetention = (record: SyncRecord): SyncRecord =>
  record.type === 'tombstones' ? { ...record, value: record.value.filter(({ isLocal }) => !isLocal) } : record;

export async function restoreRecords(context: Context, request: RequestOf<'restoreRecords'>): Promise<void> {
  const all = withUsableVectors(context, request.records, request.retriever);
  const records = all.filter((record) => record.type !== 'tallies' && record.type !== 'imports');
  const merged = context.change(async (change) => {
    const { profile, tombstones } = change.state;
    if (!profile.restoring) throw new Refusal('bad-request', 'No restore is under way.');
    const { isMerge } = (change.restoring = profile.restoring);
    noteChoices(
      change,
      records.flatMap((one) => (one.type === 'chat' ? one.claims : one.type === 'claim' ? [one] : [])),
    );
    // Merge tombstones last. They were already applied to the backup's content, and format 1 tombstones are not safe to
    // apply twice.
    await mergeInto(
      change,
      records.filter(({ type }) => type !== 'tombstones'),
    );
    await mergeInto(
      change,
      records.filter(({ type }) => type === 'tombstones').map((one) => (isMerge ? withoutRetention(one) : one)),
    );
    for (const record of all) await mergeRow(change, record);
    if (isMerge && tombstones.added.length > 0) startFullSweep(change);
  });
  await Promise.all([merged, mergeTurnVectors(context, records)]);
}

export function finishRestore(
  context: Context,
  { head }: RequestOf<'finishRestore'>,
): Promise<Replies['finishRestore']> {
  return context.change(async (change) => {
    if (await continueFullSweep(change)) return { isDone: false };
    const { profile, graph } = change.state;
    const { restoring, pauses, backedUpAt } = profile;
    change.restoring = restoring;
    // Claims added during the restore were linked before all their neighbours had arrived.
    if (restoring?.keepsLinks)
      for (const stored of graph.claimIndex.all()) if (stored.claim.at > head.at) graph.update(stored, { stale: true });
    if (restoring?.choices) keepOrphanedChoices(change.state);
    if (restoring?.isMerge) reopenRecords(change, () => true);
    if (restoring?.isMerge) await dropErasedNames(change);
    // Keep the backup's pauses, so that messages sent in them stay out when a chat is opened here. End any that was
    // still running.
    const ended = head.pauses.map((pause) => ({ ...pause, until: Math.min(pause.until, head.at) }));
    change.setProfile({
      restoring: undefined,
      pauses: [...pauses, ...newPauses(pauses, ended)],
      backedUpAt: restoring?.isMerge === false ? head.at : backedUpAt,
    });
    return { isDone: true };
  });
}
