import { groupBy } from 'es-toolkit';
import type { Memory, Status } from '../../domain/memory';
import type { Model } from '../../domain/model';
import { DEFAULT_SETTINGS } from '../../domain/settings';
import { withKeptClaimsExcepted, type Tombstone } from '../../domain/tombstone';
import type { Store } from '../../store/store';
import type { Job, Profile } from '../../store/tables';
import { keyedHash } from '../../text/hash';
import { Chats } from './chats';
import { ClaimGraph } from './claim-graph';
import { RequestNotices } from './request-notices';
import { ClaimIndex } from './claim-index';
import { SyncTable } from './sync-table';
import { TombstoneTable } from './tombstone-table';
import { TurnIndex } from './turn-index';

export const PROFILE_KEY = 'profile';

/** What the engine holds in memory. All of it can be loaded again from the store. */
export interface State {
  profile: Profile;
  graph: ClaimGraph;
  chats: Chats;
  turnIndex: TurnIndex;
  jobs: Map<string, Job>;
  tombstones: TombstoneTable;
  sync: SyncTable;
  /** Never stored, so a reload loses it. */
  requestNotices: RequestNotices;
}

/** Do not call it during a merge, whose tombstones have not been applied yet. */
function withKeptClaimsSpared(rows: [string, Tombstone[]][], claimIndex: ClaimIndex): [string, Tombstone[]][] {
  if (rows.length === 0) return rows;
  const keys = new Set(rows.map(([key]) => key));
  const marks = claimIndex
    .all()
    .flatMap(({ claim: { source } }) => (source && keys.has(source.mark.fingerprint) ? source.mark : []));
  const kept = groupBy(marks, ({ fingerprint }) => fingerprint);
  return rows.map(([key, tombstones]) => [key, tombstones.map((one) => withKeptClaimsExcepted(one, kept[key]))]);
}

export async function loadState(store: Store, versions: Model['versions']): Promise<State> {
  const [stored, claimIndex, jobs, tombstones, sync] = await Promise.all([
    store.get('profile', PROFILE_KEY),
    ClaimIndex.load(store, versions),
    store.list('jobs'),
    store.list('tombstones'),
    store.list('sync'),
  ]);
  const { forgottenWords, ...saved } = { ...stored };
  const hashKey = stored?.hashKey ?? crypto.getRandomValues(new Uint8Array(32));
  const profile: Profile = {
    id: keyedHash(hashKey, 'store').slice(0, 8),
    owners: [],
    spaces: [],
    pauses: [],
    hashKey,
    reader: versions.reader,
    ...saved,
    settings: { ...DEFAULT_SETTINGS, ...stored?.settings },
  };
  return {
    profile,
    graph: new ClaimGraph(claimIndex),
    chats: new Chats(store),
    turnIndex: new TurnIndex(store, versions.retriever),
    jobs: new Map(jobs),
    tombstones: new TombstoneTable(
      profile.restoring || profile.sweptUpTo !== undefined ? tombstones : withKeptClaimsSpared(tombstones, claimIndex),
      forgottenWords,
    ),
    sync: new SyncTable(sync),
    requestNotices: new RequestNotices(),
  };
}

export const statusOf = ({ graph, profile }: State, memory: Memory, now: number): Status =>
  graph.memories.statusOf(memory, now, profile.settings.capacity);

const MAX_FAILURES = 3;

export const isParked = (job: Job): boolean => job.failures >= MAX_FAILURES;
