// A store as records that each stand by themselves, named by their subject.
import { pick, pickBy, uniq } from 'es-toolkit';
import type { Carried, SavedChat, SavedClaim, SyncRecord } from '../../domain/backup';
import type { Claim, StoredClaim } from '../../domain/claim';
import { isShared, siteOf } from '../../domain/scope';
import type { Profile } from '../../store/tables';
import { entriesIn, findShare, spaceOf } from '../sharing/shares';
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
  ...shares.map((share) => `share/${spaceOf(share)}`),
];

export function subjectOf(record: SyncRecord): string {
  if (record.type === 'profile') return PROFILE;
  if (record.type === 'share') return `share/${record.space.id}`;
  if (record.type === 'chat') return `chat/${record.chat.key}`;
  return record.type === 'claim' ? subjectOfClaim(record.entry.claim) : `${record.type}/${record.key}`;
}

export async function subjectsOf({ state, store }: Change, carried: Carried): Promise<string[]> {
  const indexed = (await state.turnIndex.shards()).flatMap((shard) => shard.chats.map(([key]) => key));
  return uniq([
    ...subjectsInProfile(state.profile),
    ...state.tombstones.all().map(([key]) => `tombstones/${key}`),
    // In the order of the index, so that each of its shards is read once.
    ...[...indexed, ...(await state.chats.all()).keys()].map((key) => `chat/${key}`),
    ...state.graph.claimIndex.all().map(({ claim }) => subjectOfClaim(claim)),
    ...(carried.sent ? await store.list('sent') : []).map(([key]) => `sent/${key}`),
  ]);
}

/** A chat's memories and switches travel without its words. */
function withoutWordsOfChat({ chat, claims }: SavedChat): SavedChat | undefined {
  const head = { ...chat, title: '', retitledAt: undefined, turnCount: 0, updatedAt: 0, capturedAt: 0 };
  const isNeeded = claims.length + chat.pauses.length > 0 || chat.lives || chat.recallingVersion || !chat.recalling;
  return isNeeded ? { type: 'chat', chat: head, turns: [], claims } : undefined;
}

/** What of a record a browser writes and takes. */
export function asCarried(record: SyncRecord, carried: Carried): SyncRecord | undefined {
  if (record.type === 'sent') return carried.sent ? record : undefined;
  return record.type === 'chat' && !carried.chats ? withoutWordsOfChat(record) : record;
}

/** A store that loses the claim on which a restriction is stored passes it on by itself, so no copy of it travels. */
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
  const claims = entriesIn(state, id).map((stored) => syncedClaim(state, stored));
  return { type: 'share', share, space: knownSpace(state.profile, id), versions, claims };
}

async function chatRecord(state: State, key: string, carried: Carried): Promise<SyncRecord | undefined> {
  const storedClaims = state.graph.fromChat(key);
  // A memory that the user has kept outlives the undoing of its import, which leaves no chat.
  const blank = storedClaims[0] && blankChat(key, siteOf(key), pick(storedClaims[0].claim, ['owner', 'space']));
  const gone = blank && { ...blank, chat: { ...blank.chat, unseen: true } };
  const transcript = (await state.chats.get(key)) ?? gone;
  if (!transcript) return undefined;
  const saved = await savedChat(state, carried.chats ? transcript : { ...transcript, turns: [] });
  return asCarried({ ...saved, claims: storedClaims.map((stored) => syncedClaim(state, stored)) }, carried);
}

/** Nothing if the store has nothing on that subject that travels. */
export async function recordAt(change: Change, subject: string, carried: Carried): Promise<SyncRecord | undefined> {
  const { state, store } = change;
  const key = subject.slice(subject.indexOf('/') + 1);
  switch (subject.split('/', 1)[0]) {
    case PROFILE:
      return profileRecord(state);
    case 'share':
      return shareRecord(state, key);
    case 'chat':
      return chatRecord(state, key, carried);
    case 'claim': {
      const stored = state.graph.claimIndex.get(key);
      return stored && { type: 'claim', ...syncedClaim(state, stored) };
    }
    case 'tombstones': {
      const value = state.tombstones.get(key).filter(({ isLocal }) => !isLocal);
      return value.length > 0 ? { type: 'tombstones', key, value } : undefined;
    }
    default: {
      const value = carried.sent && (await store.get('sent', key));
      return value ? { type: 'sent', key, value } : undefined;
    }
  }
}
