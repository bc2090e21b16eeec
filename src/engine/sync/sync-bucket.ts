// Syncs one bucket: merges what is new, writes what the folder lacks, and only then deletes the replaced files.
import { difference, partition, uniq } from 'es-toolkit';
import type { BucketState } from '../../domain/sync';
import type { RecordRoot } from '../../transfer/sync/file';
import { contentToWrite, filesToCompact, shortId } from './compaction';
import type { Round } from './round';
import { stampOf, type SyncFile, type LoadedSyncFile } from './encrypted-folder';
import { rootsIn, StoredBucket } from './stored-bucket';
import { findForgotten, isBeingRead, leftoversIn, differingRoots, ourVersions, type RecordVersions } from './compare';
import { recordWriteTimes, mergeFiles } from './merge-files';

/** A stamp that matches no listing, so that the bucket is checked again. */
const UNSETTLED = '?';

export interface BucketOutcome {
  hasMerged: boolean;
  /** The ids of files that are half written, or that need other files which have not arrived. */
  unreadable: string[];
  /** At least one file could not be read at all. */
  isUnavailable: boolean;
  /** Files have disappeared, so nothing was written: their replacements may still arrive. */
  hasWaited: boolean;
}

/** Returns the ids of the files that are fully merged, and the short ids of those that another file replaces. */
function classifyFiles(
  round: Round,
  stored: StoredBucket,
  known: string[],
  ours: RecordVersions,
): { merged: Set<string>; replaced: Set<string> } {
  const isMerged = (root: RecordRoot): boolean =>
    stored.isComplete(root) || ours.get(root.subject)?.version === root.version;
  const mergedFiles = stored.files.filter(
    ({ id, content }) =>
      known.includes(id) || (content && (content.device === round.membership.device || content.roots.every(isMerged))),
  );
  const replaced = new Set(mergedFiles.flatMap(({ content }) => content?.replaces ?? []));
  const replacedFiles = stored.files.filter(({ id }) => replaced.has(shortId(id)));
  return { merged: new Set([...mergedFiles, ...replacedFiles].map(({ id }) => id)), replaced };
}

/** Writes at most one file and deletes those that it replaces. Returns the bucket's files afterwards. */
async function writeBucket(
  round: Round,
  bucket: number,
  stored: StoredBucket,
  ours: RecordVersions,
  { merged, replaced }: ReturnType<typeof classifyFiles>,
): Promise<{ files: SyncFile[]; written?: SyncFile; hasLeftovers: boolean }> {
  const { files } = stored;
  const mergedFiles = files.filter(({ id }) => merged.has(id));
  const { forgotten, hasLeftovers } = await findForgotten(round, stored, stored.completeRoots(mergedFiles), ours);
  const mustBeReplaced = ({ id, content }: LoadedSyncFile): boolean =>
    !content ||
    replaced.has(shortId(id)) ||
    content.roots.some((root) => forgotten.has(root) || !stored.isComplete(root));
  const [invalid, valid] = partition(mergedFiles, mustBeReplaced);
  const mayCompact =
    mergedFiles.length === files.length && ![...ours.keys()].some((subject) => isBeingRead(round, subject));
  const compacted = mayCompact ? filesToCompact(valid) : [];
  // While a file is unavailable, the others may only look incomplete, so delete nothing.
  const obsolete = files.some(({ isUnavailable }) => isUnavailable) ? [] : [...invalid, ...compacted];

  const rewritten = new Set(rootsIn(obsolete).map(({ subject }) => subject));
  const versions = [...ours.values()].filter(({ subject }) => rewritten.has(subject) || !isBeingRead(round, subject));
  const leftovers = await leftoversIn(round, stored, differingRoots(stored.completeRoots(obsolete), ours));
  const roots = stored.completeRoots(difference(valid, obsolete));
  const content = contentToWrite(stored, { obsolete, versions: [...versions, ...leftovers], roots });

  const { device } = round.membership;
  const at = await round.step(({ now }) => now);
  const written = content && (await round.folder.write(bucket, { ...content, device, at }));
  await round.folder.delete(obsolete);
  return {
    files: [...difference(files, obsolete), ...(written ? [written] : [])],
    written,
    hasLeftovers: hasLeftovers || leftovers.length > 0,
  };
}

export async function syncBucket(
  round: Round,
  bucket: number,
  listed: SyncFile[],
  mayWait: boolean,
): Promise<BucketOutcome> {
  const { sync, tombstones } = round.state;
  const before = sync.bucket(bucket);
  const stored = new StoredBucket(await round.folder.read(listed));
  const arrived = stored.files.filter(({ id, content }) => content && !before.merged.includes(id));
  await mergeFiles(round, stored, arrived);

  const [changeCount, tombstoneCount] = [sync.changeCount(bucket), tombstones.version];
  const ours = await ourVersions(round, bucket, stored);
  const classified = classifyFiles(round, stored, before.merged, ours);
  const { merged, replaced } = classified;
  const unreadable = stored.files
    .filter(({ id, isUnavailable }) => !isUnavailable && !merged.has(id))
    .map(({ id }) => id);
  const isUnavailable = stored.files.some((file) => file.isUnavailable);
  const gone = before.merged.filter((id) => !merged.has(id) && !replaced.has(shortId(id)));
  const hasWaited = mayWait && gone.length > 0 && !before.isChanged;

  const after = hasWaited ? undefined : await writeBucket(round, bucket, stored, ours, classified);
  await round.step((change) => {
    const state: BucketState = after
      ? {
          merged: uniq(after.files.flatMap((file) => (merged.has(file.id) || file === after.written ? file.id : []))),
          settled: isUnavailable || unreadable.length > 0 ? UNSETTLED : stampOf(after.files),
          isChanged:
            sync.changeCount(bucket) !== changeCount || (after.hasLeftovers && tombstones.version !== tombstoneCount),
          hasLeftovers: after.hasLeftovers,
        }
      : { ...sync.bucket(bucket), merged: [...merged, ...gone], settled: UNSETTLED };
    sync.setBucket(change.writes, bucket, state);
    const own = after?.written ? [{ device: round.membership.device, at: change.now }] : [];
    recordWriteTimes(change, [...arrived.map(({ content }) => content!), ...own]);
  });
  return { hasMerged: arrived.length > 0, unreadable, isUnavailable, hasWaited };
}
