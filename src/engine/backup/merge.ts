// The merge used by both restore and sync. It is safe to repeat, and records may arrive in any order.
import type { SavedChat, SyncRecord } from '../../domain/backup';
import type { Context } from '../context';
import { applyRetention } from '../forgetting/retention';
import { holdLateClaims, reopenRecords } from '../learning/requests/records';
import { commitTasksOf } from '../removal/commit-tasks';
import { undoTimeLeft } from '../removal/undo-snapshots';
import type { Change } from '../state/change';
import { upgraded } from '../state/tombstone-table';
import { dropErasedNames } from './erased-names';
import { mergeChat } from './merge-chat';
import { mergeClaim } from './merge-claim';
import { mergeProfile } from './merge-profile';
import { mergeSent } from './merge-sent';
import { mergeSharedSpace } from './merge-share';
import { withChatsPrefetched } from './read-ahead';
import { applyNewTombstones, continueFullSweep } from './sweep';
import { vectorFromText } from './vector-text';

/** Records that others depend on come first, so that nothing is stored only to be removed again. */
const ORDER: SyncRecord['type'][] = ['profile', 'tombstones', 'share', 'chat', 'claim', 'sent'];

const chatOf = (record: SyncRecord): string | undefined => (record.type === 'chat' ? record.chat.key : undefined);

function mergeRecord(change: Change, record: SyncRecord): void | Promise<void> {
  switch (record.type) {
    case 'profile':
      return mergeProfile(change, record);
    case 'tombstones':
      for (const tombstone of record.value) change.state.tombstones.add(record.key, upgraded(tombstone));
      return;
    case 'share':
      return mergeSharedSpace(change, record);
    case 'chat':
      return mergeChat(change, record);
    case 'claim':
      return mergeClaim(change, record);
    case 'sent':
      return mergeSent(change, record);
  }
}

export async function mergeInto(change: Change, records: SyncRecord[]): Promise<void> {
  commitTasksOf(change).isMerge = true;
  const inOrder = records.toSorted((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
  for (const record of withChatsPrefetched(change.state.chats, inOrder, chatOf)) await mergeRecord(change, record);
}

const withoutVector = (key: string, value: unknown): unknown => (key === 'vector' ? undefined : value);

/** Drops vectors made by another model. They are recomputed later. */
export const withUsableVectors = <Records>({ model }: Context, records: Records, retriever: string): Records =>
  retriever === model.versions.retriever ? records : JSON.parse(JSON.stringify(records, withoutVector));

async function takeTurnVectors({ state }: Change, saved: SavedChat): Promise<void> {
  const { key: chat } = saved.chat;
  const turns = (await state.chats.get(chat))?.turns ?? [];
  for (const [index, { turn, vector }] of saved.turns.entries()) {
    // Use the vector only if the text is unchanged, because a vector still encodes blanked words.
    if (vector && turns[index]?.text === turn.text)
      state.turnIndex.setVector({ chat, index, vector: vectorFromText(vector)! });
  }
}

/**
 * A separate change, because turns are indexed only once saved. Queue it right after the merge, or the model embeds
 * them again.
 */
export function mergeTurnVectors(context: Context, records: SyncRecord[]): Promise<void> {
  const chats = records
    .filter((record) => record.type === 'chat')
    .filter(({ turns }) => turns.some((one) => one.vector));
  return context.change(async (change) => {
    for (const saved of withChatsPrefetched(change.state.chats, chats, chatOf)) await takeTurnVectors(change, saved);
  });
}

/** Checks the new claims against earlier requests to forget. That needs their vectors, so it may have to wait. */
function applyForgetRequests(change: Change): void {
  const { claimIndex } = change.state.graph;
  const arrived = commitTasksOf(change).arrived.flatMap((id) => claimIndex.get(id) ?? []);
  if (arrived.every(({ claim }) => claimIndex.vectorOf(claim.id))) holdLateClaims(change, arrived, false);
  else
    reopenRecords(
      change,
      ({ at, isSynced }) => !isSynced && arrived.some(({ claim }) => claim.at <= at || claim.undated),
    );
}

/** No merge while a forgetting can still be undone, or after "Erase everything", which a merge would refill. */
const mayMerge = ({ state, now }: Change): boolean =>
  state.profile.group !== undefined && undoTimeLeft(state, now) === 0;

/** Merges records from other browsers. If it returns false, call it again later with the same records. */
export async function mergeRecords(
  context: Context,
  incoming: { records: SyncRecord[]; retriever: string },
): Promise<boolean> {
  const records = withUsableVectors(context, incoming.records, incoming.retriever);
  const merging = context.change(async (change) => {
    if (!mayMerge(change)) return false;
    await mergeInto(change, records);
    await applyNewTombstones(change);
    applyForgetRequests(change);
    if (records.some(({ type }) => type === 'profile' || type === 'tombstones')) await dropErasedNames(change);
    return true;
  });
  const [isMerged] = await Promise.all([merging, mergeTurnVectors(context, records)]);
  if (!isMerged) return false;
  const { profile } = await context.state();
  while (await context.forgetting((change) => mayMerge(change) && continueFullSweep(change)));
  if (profile.settings.keepTurnsDays ?? profile.settings.keepArchiveDays) await applyRetention(context);
  return context.change(mayMerge);
}
