// A restore only merges, so any step may be repeated, and one that was cut short is finished by making it again.
import { toBase64 } from '@exodus/bytes/base64.js';
import { isEqual, mergeWith } from 'es-toolkit';
import type { BackupRecord, SavedChat } from '../../domain/backup';
import type { Replies, RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import type { Restoring } from '../../store/tables';
import type { Context } from '../context';
import { reopenRecords } from '../learning/requests/records';
import { sweepWordsAtCommit } from '../removal/pending';
import { endUndo } from '../removal/undo-copies';
import { followLeaving, mergeShares, withoutSharesLeft } from '../sharing/restore';
import type { Change } from '../state/change';
import { fromOldWord, upgraded, WORDS } from '../state/tombstone-table';
import { newPauses } from './merge-branch';
import { mergeChat } from './merge-chat';
import { keepOrphanedChoices, mergeClaim, noteChoices, refileEdits } from './merge-claim';
import { mergeProfile } from './merge-profile';
import { dropErasedNames, followUnlinking } from './merge-scopes';
import { mergeSent } from './merge-sent';
import { readingAhead } from './read-ahead';
import { sweepSome } from './sweep';
import { vectorFromText } from './vector-text';

export function startRestore(context: Context, request: RequestOf<'startRestore'>): Promise<void> {
  return context.change(async (change) => {
    const { profile, ledger, tombstones } = change.state;
    if (!profile.settings.consented) throw new Refusal('not-set-up', 'Keepsake has not been set up yet.');
    const head = withoutSharesLeft(change.state, request.head);
    const isBlank = ledger.shelf.all().length + tombstones.size + (await change.store.count('chats')) === 0;
    endUndo(change.state);
    const newScopes = [...(profile.restoring?.newScopes ?? []), ...(await mergeProfile(change, head, isBlank))];
    for (const word of head.forgottenWords ?? []) tombstones.add(WORDS, fromOldWord(word));
    const hasNewWords = !isBlank && tombstones.added.length > 0;
    mergeShares(change, head);
    // Under two keys, it shows only afterwards which of its turns our tombstones mean.
    const needsSweep =
      Boolean(profile.restoring?.needsSweep) || hasNewWords || toBase64(profile.hashKey) !== head.hashKeys[0];
    const { retriever, reader } = context.model.versions;
    const keepsLinks = isBlank && head.retriever === retriever && head.reader === reader;
    change.setProfile({ restoring: { isMerge: !isBlank, keepsLinks, needsSweep, newScopes, pauses: head.pauses } });
  });
}

async function mergeRecord(change: Change, record: BackupRecord, { isMerge }: Restoring): Promise<void> {
  const { state, store, writes } = change;
  switch (record.type) {
    case 'chat':
      noteChoices(change, record.claims);
      return mergeChat(change, record);
    case 'claim':
      noteChoices(change, [record]);
      return mergeClaim(change, record);
    case 'sent':
      return mergeSent(change, record, isMerge);
    case 'tallies': {
      const ours = (await store.get('tallies', record.key)) ?? {};
      const merged = mergeWith({ ...ours }, record.value, (our = 0, their) => Math.max(our, their));
      if (!isEqual(merged, ours)) writes.put('tallies', record.key, merged);
      return;
    }
    case 'imports':
      if (!(await store.get('imports', record.key))) writes.put('imports', record.key, record.value);
      return;
    case 'tombstones':
      for (const tombstone of record.value) state.tombstones.add(record.key, upgraded(tombstone));
      if (isMerge && state.tombstones.added.length > 0 && !state.profile.restoring!.needsSweep)
        change.setProfile({ restoring: { ...state.profile.restoring!, needsSweep: true } });
  }
}

async function restoreTurnVectors({ state }: Change, saved: SavedChat): Promise<void> {
  const { key: chat } = saved.chat;
  const turns = (await state.chats.get(chat))?.turns ?? [];
  for (const [index, { turn, vector }] of saved.turns.entries()) {
    // The vector of a text must not outlive any of its words.
    if (vector && turns[index]?.text === turn.text)
      state.turnIndex.setVector({ chat, index, vector: vectorFromText(vector)! });
  }
}

const chatOf = (record: BackupRecord): string | undefined => (record.type === 'chat' ? record.chat.key : undefined);

const withoutVector = (key: string, value: unknown): unknown => (key === 'vector' ? undefined : value);

export async function restoreRecords(context: Context, request: RequestOf<'restoreRecords'>): Promise<void> {
  const isSameModel = request.retriever === context.model.versions.retriever;
  const records: BackupRecord[] = isSameModel
    ? request.records
    : JSON.parse(JSON.stringify(request.records, withoutVector));
  const merged = context.change(async (change) => {
    const { restoring } = change.state.profile;
    if (!restoring) throw new Refusal('bad-request', 'No restore is under way.');
    for (const record of readingAhead(change.state.chats, records, chatOf))
      await mergeRecord(change, record, restoring);
  });
  // Turns have their rows in the index only once they are saved. Queued at once, or the model would start on them.
  const embedded = context.change(async (change) => {
    const chats = records
      .filter((record) => record.type === 'chat')
      .filter(({ turns }) => turns.some(({ vector }) => vector));
    for (const saved of readingAhead(change.state.chats, chats, chatOf)) await restoreTurnVectors(change, saved);
  });
  await Promise.all([merged, embedded]);
}

export function finishRestore(
  context: Context,
  { head, from }: RequestOf<'finishRestore'>,
): Promise<Replies['finishRestore']> {
  return context.change(async (change) => {
    const { profile, ledger } = change.state;
    const { restoring, pauses, backedUpAt } = profile;
    const next = restoring?.needsSweep ? await sweepSome(change, from) : undefined;
    if (next !== undefined) return { next };
    // What was said during the restore was linked before all of its neighbours had arrived.
    if (restoring?.keepsLinks)
      for (const entry of ledger.shelf.all()) if (entry.claim.at > head.at) ledger.update(entry, { stale: true });
    if (restoring?.isMerge) sweepWordsAtCommit(change);
    if (restoring?.isMerge) refileEdits(change.state);
    if (restoring?.choices) keepOrphanedChoices(change.state);
    followUnlinking(change);
    followLeaving(change, head);
    if (restoring?.isMerge) reopenRecords(change);
    if (restoring?.isMerge) await dropErasedNames(change, restoring.newScopes);
    // A pause that was running in the other browser must not stop this one.
    const ended = head.pauses.map((pause) => ({ ...pause, until: Math.min(pause.until, head.at) }));
    change.setProfile({
      restoring: undefined,
      pauses: [...pauses, ...newPauses(pauses, ended)],
      backedUpAt: restoring?.isMerge === false ? head.at : backedUpAt,
    });
    return {};
  });
}
