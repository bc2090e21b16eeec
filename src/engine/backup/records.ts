import { toBase64 } from '@exodus/bytes/base64.js';
import { identity, pick, sumBy, uniq } from 'es-toolkit';
import type { BackupHead, BackupRecord, SavedChat, SavedClaim, SavedProfile } from '../../domain/backup';
import { isConversation } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import { byMessageOrder } from '../../reconcile/order';
import type { Profile } from '../../store/tables';
import type { Context } from '../context';
import type { Transcript } from '../state/chats';
import { versionsOf } from '../state/choices';
import { isInherited } from '../state/kept-choices';
import type { State } from '../state/state';
import { hashKeysOf } from '../state/tombstones';
import { withPausesMarked } from './merge-branch';
import { withChatsPrefetched } from './read-ahead';
import { vectorToText } from './vector-text';

/** Tables whose rows are backed up unchanged. */
export const ROW_TABLES = ['sent', 'tallies', 'imports'] as const;

export function savedClaim({ graph }: State, stored: StoredClaim): SavedClaim {
  const { id, edits } = stored.claim;
  const choices = graph.memories.find(id)?.choices.filter(isInherited) ?? [];
  return {
    entry: stored,
    vector: vectorToText(graph.claimIndex.vectorOf(id)),
    isOwned: graph.isUserOwned(stored),
    hasOriginal: Boolean(edits && graph.claimIndex.get(edits)),
    choices: choices.length > 0 ? choices : undefined,
  };
}

export async function savedChat(state: State, { chat, turns }: Transcript): Promise<SavedChat> {
  const vectors = turns.length > 0 ? await state.turnIndex.vectorsOf(chat.key) : [];
  return {
    type: 'chat',
    chat,
    turns: withPausesMarked(turns, state.profile.pauses).map((turn, i) => ({ turn, vector: vectorToText(vectors[i]) })),
    claims: state.graph.fromChat(chat.key).map((stored) => savedClaim(state, stored)),
  };
}

export const savedProfile = (profile: Profile): SavedProfile => ({
  ...pick(profile, ['settings', 'owners', 'spaces', 'signingKeys', 'requests']),
  versions: versionsOf(profile),
  hashKeys: hashKeysOf(profile).map((key) => toBase64(key)),
});

async function headOf({ model, clock }: Context, { profile, graph, chats }: State): Promise<BackupHead> {
  const stored = [...(await chats.all()).values()].filter(isConversation);
  return {
    type: 'head',
    at: clock(),
    ...model.versions,
    counts: {
      memories: graph.memories.all.size,
      chats: stored.length,
      turns: sumBy(stored, (chat) => chat.turnCount),
    },
    ...savedProfile(profile),
    shares: profile.shares,
    pauses: profile.pauses,
  };
}

/**
 * Yields everything that cannot be recomputed, plus the vectors, which are slow to recompute. A chat includes its
 * claims.
 */
export async function* backupRecordsOf(
  context: Context,
  state: State,
): AsyncGenerator<BackupHead | BackupRecord, void> {
  const { chats, graph, turnIndex } = state;
  yield headOf(context, state);
  // Use index order, so that each shard is read only once.
  const indexed = (await turnIndex.shards()).flatMap((shard) => shard.chats.map(([key]) => key));
  const written = new Set<string | undefined>();
  for (const key of withChatsPrefetched(chats, uniq([...indexed, ...(await chats.all()).keys()]), identity)) {
    const transcript = await chats.get(key);
    if (!transcript) continue;
    written.add(key);
    yield savedChat(state, transcript);
  }
  const others = graph.claimIndex.all().flatMap(({ claim }) => (written.has(claim.source?.chat) ? [] : claim));
  for (const { id } of others.toSorted(byMessageOrder)) {
    const stored = graph.claimIndex.get(id);
    if (stored) yield { type: 'claim', ...savedClaim(state, stored) };
  }
  for (const type of ROW_TABLES)
    for (const [key, value] of await context.store.list(type)) yield { type, key, value } as BackupRecord;
  // Tombstones come last, because a restore applies them to everything before them.
  for (const [key, value] of state.tombstones.all()) yield { type: 'tombstones', key, value };
}
