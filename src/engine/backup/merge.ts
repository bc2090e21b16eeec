// The one merge, for a restore and for sync. It may be repeated, and records may come in any order.
import type { Carried, SavedChat, SyncRecord } from '../../domain/backup';
import type { Context } from '../context';
import { applyRetention } from '../forgetting/retention';
import { holdLateClaims, reopenRecords } from '../learning/requests/records';
import { pendingOf } from '../removal/pending';
import { undoTimeLeft } from '../removal/undo-copies';
import type { Change } from '../state/change';
import { upgraded } from '../state/tombstone-table';
import { dropErasedNames } from './erased-names';
import { mergeChat } from './merge-chat';
import { mergeClaim } from './merge-claim';
import { mergeProfile } from './merge-profile';
import { mergeSent } from './merge-sent';
import { mergeSharedSpace } from './merge-share';
import { readingAhead } from './read-ahead';
import { asCarried } from './subjects';
import { followTombstones, sweepSome } from './sweep';
import { vectorFromText } from './vector-text';

/** What the others need comes first, so that nothing is stored only to be removed again. */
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
  const inOrder = records.toSorted((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
  for (const record of readingAhead(change.state.chats, inOrder, chatOf)) await mergeRecord(change, record);
}

const withoutVector = (key: string, value: unknown): unknown => (key === 'vector' ? undefined : value);

/** Another model's vectors are made again. */
export const withUsableVectors = <Records>({ model }: Context, records: Records, retriever: string): Records =>
  retriever === model.versions.retriever ? records : JSON.parse(JSON.stringify(records, withoutVector));

async function takeTurnVectors({ state }: Change, saved: SavedChat): Promise<void> {
  const { key: chat } = saved.chat;
  const turns = (await state.chats.get(chat))?.turns ?? [];
  for (const [index, { turn, vector }] of saved.turns.entries()) {
    // The vector of a text must not outlive any of its words.
    if (vector && turns[index]?.text === turn.text)
      state.turnIndex.setVector({ chat, index, vector: vectorFromText(vector)! });
  }
}

/** Turns have their rows in the index only once they are saved. Call it along with the merge, or the model starts on them. */
export function mergeTurnVectors(context: Context, records: SyncRecord[]): Promise<void> {
  const chats = records
    .filter((record) => record.type === 'chat')
    .filter(({ turns }) => turns.some((one) => one.vector));
  return context.change(async (change) => {
    for (const saved of readingAhead(change.state.chats, chats, chatOf)) await takeTurnVectors(change, saved);
  });
}

/** A request to forget may mean the claims that have come in. It can tell that only from their vectors. */
function followRequests(change: Change): void {
  const { claimIndex } = change.state.graph;
  const arrived = pendingOf(change).arrived.flatMap((id) => claimIndex.get(id) ?? []);
  if (arrived.every(({ claim }) => claimIndex.vectorOf(claim.id))) holdLateClaims(change, arrived, false);
  else
    reopenRecords(
      change,
      ({ at, isSynced }) => !isSynced && arrived.some(({ claim }) => claim.at <= at || claim.undated),
    );
}

/** What has just been forgotten may yet be put back, and "Erase everything" must not be followed by a refill. */
const mayMerge = ({ state, now }: Change): boolean =>
  state.profile.group !== undefined && undoTimeLeft(state, now) === 0;

/** Merges what other browsers have written. If it says false, it must be asked again with the same records. */
export async function mergeRecords(
  context: Context,
  incoming: { records: SyncRecord[]; retriever: string; carried: Carried },
): Promise<boolean> {
  const wanted = incoming.records.flatMap((record) => asCarried(record, incoming.carried) ?? []);
  const records = withUsableVectors(context, wanted, incoming.retriever);
  const merging = context.change(async (change) => {
    if (!mayMerge(change)) return false;
    await mergeInto(change, records);
    await followTombstones(change);
    followRequests(change);
    if (records.some(({ type }) => type === 'profile' || type === 'tombstones')) await dropErasedNames(change);
    return true;
  });
  const [isMerged] = await Promise.all([merging, mergeTurnVectors(context, records)]);
  if (!isMerged) return false;
  const { profile } = await context.state();
  while (await context.forgetting((change) => mayMerge(change) && sweepSome(change)));
  if (profile.settings.keepTurnsDays ?? profile.settings.keepArchiveDays) await applyRetention(context);
  return context.change(mayMerge);
}
