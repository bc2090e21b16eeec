// A restore only merges, so any step may be repeated, and one that was cut short is finished by making it again.
import { toBase64 } from '@exodus/bytes/base64.js';
import { difference, isEqual, mergeWith, pick, pickBy } from 'es-toolkit';
import type { BackupHead, BackupRecord, SyncRecord } from '../../domain/backup';
import type { Replies, RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import { isShared } from '../../domain/scope';
import { DEFAULT_SETTINGS } from '../../domain/settings';
import type { Context } from '../context';
import { reopenRecords } from '../learning/requests/records';
import { endUndo } from '../removal/undo-copies';
import { isLeft, mergeShare } from '../sharing/restore';
import { spaceOf } from '../sharing/shares';
import type { Change } from '../state/change';
import { versionsOf } from '../state/choices';
import { fromOldWord, WORDS } from '../state/tombstone-table';
import { hashKeysOf } from '../state/tombstones';
import { dropErasedNames } from './erased-names';
import { mergeInto, mergeTurnVectors, withUsableVectors } from './merge';
import { keepOrphanedChoices, noteChoices } from './merge-claim';
import { newPauses } from './merge-head';
import { isBlank, mergeProfile } from './merge-profile';
import { keepAccountsApart } from './pairing';
import { sweepEverything, sweepSome } from './sweep';

/** How much is kept is for each browser to decide. Only a blank store takes it from a backup, where it has no wish of its own. */
function takeLimits(change: Change, head: BackupHead): void {
  const { settings } = change.state.profile;
  const saved = pick(head.settings, ['capacity', 'keepTurnsDays', 'keepArchiveDays']);
  const taken = pickBy(saved, (_, name) => settings[name] === DEFAULT_SETTINGS[name]);
  change.setProfile({ settings: { ...settings, ...taken } });
}

async function mergeHead(change: Change, head: BackupHead): Promise<void> {
  const { state } = change;
  const isStranger = !hashKeysOf(state.profile).some((key) => head.hashKeys.includes(toBase64(key)));
  if (isStranger || !head.versions) keepAccountsApart(change);
  const spaces = head.spaces.filter((space) => !isShared(space.id) || !isLeft(state, space));
  const isOfLeft = (key: string): boolean => difference(head.spaces, spaces).some(({ id }) => key === `space/${id}`);
  const versions = Object.entries(versionsOf({ ...head, id: `backup-${head.at}` })).filter(([key]) => !isOfLeft(key));
  await mergeProfile(change, { ...head, spaces, versions: Object.fromEntries(versions) });
  for (const share of head.shares ?? []) {
    const space = spaces.find(({ id }) => id === spaceOf(share));
    if (space) mergeShare(change, share, space);
  }
}

export function startRestore(context: Context, { head }: RequestOf<'startRestore'>): Promise<void> {
  return context.change(async (change) => {
    const { profile, tombstones } = change.state;
    if (!profile.settings.consented) throw new Refusal('not-set-up', 'Keepsake has not been set up yet.');
    // Other browsers may fill a store that syncs at any moment.
    const isMerge = profile.group !== undefined || !(await isBlank(change));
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
    await mergeHead(change, head);
    if (!isMerge) takeLimits(change, head);
    for (const word of head.forgottenWords ?? []) tombstones.add(WORDS, fromOldWord(word));
    if (isMerge && tombstones.added.length > 0) sweepEverything(change);
    change.setProfile({ restoring: change.restoring });
  });
}

/** Counts and the list of imports go only with a backup. */
async function mergeRow({ store, writes }: Change, record: BackupRecord): Promise<void> {
  if (record.type === 'imports' && !(await store.get('imports', record.key)))
    writes.put('imports', record.key, record.value);
  if (record.type !== 'tallies') return;
  const ours = (await store.get('tallies', record.key)) ?? {};
  const merged = mergeWith({ ...ours }, record.value, (our = 0, their) => Math.max(our, their));
  if (!isEqual(merged, ours)) writes.put('tallies', record.key, merged);
}

/** What another browser's retention has removed stays in this one. */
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
    // A backup's own tombstones have been applied to all that it holds, and those of format 1 cannot be applied twice.
    await mergeInto(
      change,
      records.filter(({ type }) => type !== 'tombstones'),
    );
    await mergeInto(
      change,
      records.filter(({ type }) => type === 'tombstones').map((one) => (isMerge ? withoutRetention(one) : one)),
    );
    for (const record of all) await mergeRow(change, record);
    if (isMerge && tombstones.added.length > 0) sweepEverything(change);
  });
  await Promise.all([merged, mergeTurnVectors(context, records)]);
}

export function finishRestore(
  context: Context,
  { head }: RequestOf<'finishRestore'>,
): Promise<Replies['finishRestore']> {
  return context.change(async (change) => {
    if (await sweepSome(change)) return { isDone: false };
    const { profile, graph } = change.state;
    const { restoring, pauses, backedUpAt } = profile;
    change.restoring = restoring;
    // What was said during the restore was linked before all of its neighbours had arrived.
    if (restoring?.keepsLinks)
      for (const stored of graph.claimIndex.all()) if (stored.claim.at > head.at) graph.update(stored, { stale: true });
    if (restoring?.choices) keepOrphanedChoices(change.state);
    if (restoring?.isMerge) reopenRecords(change, () => true);
    if (restoring?.isMerge) await dropErasedNames(change);
    // What was not kept during a pause must stay out when its chat is opened here. A running one must not stop this browser.
    const ended = head.pauses.map((pause) => ({ ...pause, until: Math.min(pause.until, head.at) }));
    change.setProfile({
      restoring: undefined,
      pauses: [...pauses, ...newPauses(pauses, ended)],
      backedUpAt: restoring?.isMerge === false ? head.at : backedUpAt,
    });
    return { isDone: true };
  });
}
