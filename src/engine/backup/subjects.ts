// Presents the store as self-contained sync records. Each is named by its subject, such as `chat/<key>`.
import { pick, pickBy, uniq } from 'es-toolkit';
import type { SavedChat, SavedClaim, SyncRecord } from '../../domain/backup';
import type { Claim, StoredClaim } from '../../domain/claim';
import { isShared, siteOf } from '../../domain/scope';
import type { SyncOptions } from '../../domain/sync';
import type { Profile } from '../../store/tables';
import { claimsInSpace, findShare, spaceIdOf } from '../sharing/shares';
import type { Change } from '../state/change';
import { SHARED_SETTINGS, versionsOf } from '../state/choices';
import { blankChat, knownSpace } from '../state/scopes';
import type { State } from '../state/state';
import { savedChat, savedClaim, savedProfile } from './records';

const PROFILE = 'profile';

export const subjectOfClaim = ({ id, space, source }: Claim): string =>
  source ? `chat/${source.chat}` : isShared(space) ? `share/${space}` : `claim/${id}`;

export const subjectsInProfile = ({ shares = [] }: Profile): string[] => [
  PROFILE,
  ...shares.map((share) => `share/${spaceIdOf(share)}`),
];

export function syncSubjectOf(record: SyncRecord): string {
  if (record.type === 'profile') return PROFILE;
  if (record.type === 'share') return `share/${record.space.id}`;
  if (record.type === 'chat') return `chat/${record.chat.key}`;
  return record.type === 'claim' ? subjectOfClaim(record.entry.claim) : `${record.type}/${record.key}`;
}

export async function syncSubjectsOf({ state, store }: Change, options: SyncOptions): Promise<string[]> {
  const indexed = (await state.turnIndex.shards()).flatMap((shard) => shard.chats.map(([key]) => key));
  return uniq([
    ...subjectsInProfile(state.profile),
    ...state.tombstones.all().map(([key]) => `tombstones/${key}`),
    // Use index order, so that each shard is read only once.
    ...[...indexed, ...(await state.chats.all()).keys()].map((key) => `chat/${key}`),
    ...state.graph.claimIndex.all().map(({ claim }) => subjectOfClaim(claim)),
    ...(options.sent ? await store.list('sent') : []).map(([key]) => `sent/${key}`),
  ]);
}

/** A chat's claims and switches without its turns or title. */
function withoutWordsOfChat({ chat, claims }: SavedChat): SavedChat | undefined {
  const head = { ...chat, title: '', retitledAt: undefined, turnCount: 0, updatedAt: 0, capturedAt: 0 };
  const isNeeded = claims.length + chat.pauses.length > 0 || chat.lives || chat.recallingVersion || !chat.recalling;
  return isNeeded ? { type: 'chat', chat: head, turns: [], claims } : undefined;
}

/** The part of a record that the sync options include. */
export function filterBySyncOptions(record: SyncRecord, options: SyncOptions): SyncRecord | undefined {
  if (record.type === 'sent') return options.sent ? record : undefined;
  return record.type === 'chat' && !options.chats ? withoutWordsOfChat(record) : record;
}

/** Leaves out `choices`. A store that loses the claim holding a restriction copies the restriction by itself. */
function syncedClaim(state: State, stored: StoredClaim): SavedClaim {
  const judgedBy = stored.stale ? stored.judgedBy : state.graph.claimIndex.linkedBy;
  return { ...savedClaim(state, stored), entry: { ...stored, judgedBy }, choices: undefined };
}

const isOfSharedSpace = (key: string): boolean => isShared(key.slice(key.indexOf('/') + 1));

function profileRecord({ profile }: State): SyncRecord {
  const saved = savedProfile(profile);
  return {
    ...saved,
    type: 'profile',
    settings: pick(saved.settings, SHARED_SETTINGS),
    spaces: saved.spaces.filter(({ id }) => !isShared(id)),
    versions: pickBy(saved.versions!, (_, key) => !isOfSharedSpace(key)) as typeof saved.versions,
  };
}

function shareRecord(state: State, id: string): SyncRecord | undefined {
  const share = findShare(state.profile, id);
  if (!share) return undefined;
  const versions = pick(versionsOf(state.profile), [`space/${id}`]);
  const claims = claimsInSpace(state, id).map((stored) => syncedClaim(state, stored));
  return { type: 'share', share, space: knownSpace(state.profile, id), versions, claims };
}

async function chatRecord(state: State, key: string, options: SyncOptions): Promise<SyncRecord | undefined> {
  const storedClaims = state.graph.fromChat(key);
  // Undoing an import removes its chats, but memories that the user kept remain. They sync with a placeholder chat.
  const blank = storedClaims[0] && blankChat(key, siteOf(key), pick(storedClaims[0].claim, ['owner', 'space']));
  const placeholder = blank && { ...blank, chat: { ...blank.chat, unseen: true } };
  const transcript = (await state.chats.get(key)) ?? placeholder;
  if (!transcript) return undefined;
  const saved = await savedChat(state, options.chats ? transcript : { ...transcript, turns: [] });
  return filterBySyncOptions({ ...saved, claims: storedClaims.map((stored) => syncedClaim(state, stored)) }, options);
}

/** Returns undefined if the store has nothing to sync on that subject. */
export async function recordAt(change: Change, subject: string, options: SyncOptions): Promise<SyncRecord | undefined> {
  const { state, store } = change;
  const key = subject.slice(subject.indexOf('/') + 1);
  switch (subject.split('/', 1)[0]) {
    case PROFILE:
      return profileRecord(state);
    case 'share':
      return shareRecord(state, key);
    case 'chat':
      return chatRecord(state, key, options);
    case 'claim': {
      const stored = state.graph.claimIndex.get(key);
      return stored && { type: 'claim', ...syncedClaim(state, stored) };
    }
    case 'tombstones': {
      const value = state.tombstones.get(key).filter(({ isLocal }) => !isLocal);
      return value.length > 0 ? { type: 'tombstones', key, value } : undefined;
    }
    default: {
      const value = options.sent && (await store.get('sent', key));
      return value ? { type: 'sent', key, value } : undefined;
    }
  }
}
