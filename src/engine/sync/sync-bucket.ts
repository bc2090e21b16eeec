// One bucket: merge what is new, write what the folder lacks, and only then delete files whose content is safe.
import { difference, partition, uniq } from 'es-toolkit';
import type { BucketState } from '../../domain/sync';
import type { Root } from '../../transfer/sync/file';
import { contentToWrite, crowdingFiles, shortId } from './compaction';
import type { Round } from './round';
import { stampOf, type OwnFile, type ReadFile } from './sealed-folder';
import { rootsIn, StoredBucket } from './stored-bucket';
import { findForgotten, isBeingRead, leftoversIn, otherRoots, ourVersions, type Versions } from './survey';
import { noteHeard, takeIn } from './take-in';

/** No files have this stamp, so that the bucket is looked at again. */
const UNSETTLED = '?';

export interface BucketOutcome {
  hasMerged: boolean;
  /** The ids of files that are half written, or need others that have not arrived. */
  unreadable: string[];
  /** Some file could not be read at all. */
  isAway: boolean;
  /** Files have gone, and it has waited for those that may replace them. */
  hasWaited: boolean;
}

/** The ids of the files that this store has all of, and of those that another file has made needless. */
function accountFor(
  round: Round,
  stored: StoredBucket,
  known: string[],
  ours: Versions,
): { merged: Set<string>; replaced: Set<string> } {
  const isTaken = (root: Root): boolean => stored.isWhole(root) || ours.get(root.subject)?.version === root.version;
  const taken = stored.files.filter(
    ({ id, content }) =>
      known.includes(id) || (content && (content.device === round.membership.device || content.roots.every(isTaken))),
  );
  const replaced = new Set(taken.flatMap(({ content }) => content?.replaces ?? []));
  const needless = stored.files.filter(({ id }) => replaced.has(shortId(id)));
  return { merged: new Set([...taken, ...needless].map(({ id }) => id)), replaced };
}

/** Writes at most one file and deletes those that it replaces. Returns the bucket's files as they then are. */
async function giveOut(
  round: Round,
  bucket: number,
  stored: StoredBucket,
  ours: Versions,
  { merged, replaced }: ReturnType<typeof accountFor>,
): Promise<{ files: OwnFile[]; written?: OwnFile; hasLeftovers: boolean }> {
  const { files } = stored;
  const taken = files.filter(({ id }) => merged.has(id));
  const { forgotten, hasLeftovers } = await findForgotten(round, stored, stored.wholeRoots(taken), ours);
  const isSpoilt = ({ id, content }: ReadFile): boolean =>
    !content || replaced.has(shortId(id)) || content.roots.some((root) => forgotten.has(root) || !stored.isWhole(root));
  const [spoilt, sound] = partition(taken, isSpoilt);
  const isCalm = taken.length === files.length && ![...ours.keys()].some((subject) => isBeingRead(round, subject));
  const crowding = isCalm ? crowdingFiles(sound) : [];
  // Without a file that is away, the others only seem to be broken.
  const spent = files.some(({ isAway }) => isAway) ? [] : [...spoilt, ...crowding];

  const rewritten = new Set(rootsIn(spent).map(({ subject }) => subject));
  const versions = [...ours.values()].filter(({ subject }) => rewritten.has(subject) || !isBeingRead(round, subject));
  const leftovers = await leftoversIn(round, stored, otherRoots(stored.wholeRoots(spent), ours));
  const roots = stored.wholeRoots(difference(sound, spent));
  const content = contentToWrite(stored, { spent, versions: [...versions, ...leftovers], roots });

  const { device } = round.membership;
  const at = await round.step(({ now }) => now);
  const written = content && (await round.folder.write(bucket, { ...content, device, at }));
  await round.folder.delete(spent);
  return {
    files: [...difference(files, spent), ...(written ? [written] : [])],
    written,
    hasLeftovers: hasLeftovers || leftovers.length > 0,
  };
}

export async function syncBucket(
  round: Round,
  bucket: number,
  listed: OwnFile[],
  mayWait: boolean,
): Promise<BucketOutcome> {
  const { sync, tombstones } = round.state;
  const before = sync.bucket(bucket);
  const stored = new StoredBucket(await round.folder.read(listed));
  const arrived = stored.files.filter(({ id, content }) => content && !before.merged.includes(id));
  await takeIn(round, stored, arrived);

  const [changeCount, tombstoneCount] = [sync.changeCount(bucket), tombstones.version];
  const ours = await ourVersions(round, bucket, stored);
  const account = accountFor(round, stored, before.merged, ours);
  const { merged, replaced } = account;
  const unreadable = stored.files.filter(({ id, isAway }) => !isAway && !merged.has(id)).map(({ id }) => id);
  const isAway = stored.files.some((file) => file.isAway);
  const gone = before.merged.filter((id) => !merged.has(id) && !replaced.has(shortId(id)));
  const hasWaited = mayWait && gone.length > 0 && !before.isChanged;

  const after = hasWaited ? undefined : await giveOut(round, bucket, stored, ours, account);
  await round.step((change) => {
    const state: BucketState = after
      ? {
          merged: uniq(after.files.flatMap((file) => (merged.has(file.id) || file === after.written ? file.id : []))),
          settled: isAway || unreadable.length > 0 ? UNSETTLED : stampOf(after.files),
          isChanged:
            sync.changeCount(bucket) !== changeCount || (after.hasLeftovers && tombstones.version !== tombstoneCount),
          hasLeftovers: after.hasLeftovers,
        }
      : { ...sync.bucket(bucket), merged: [...merged, ...gone], settled: UNSETTLED };
    sync.setBucket(change.writes, bucket, state);
    const own = after?.written ? [{ device: round.membership.device, at: change.now }] : [];
    noteHeard(change, [...arrived.map(({ content }) => content!), ...own]);
  });
  return { hasMerged: arrived.length > 0, unreadable, isAway, hasWaited };
}
