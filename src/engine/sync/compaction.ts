// Decides which files of a bucket to delete, and builds the one file that replaces them and adds new records.
import { orderBy, sumBy, uniq, uniqBy } from 'es-toolkit';
import type { FileContent, RecordRoot } from '../../transfer/sync/file';
import { hashesIn, treeOf } from '../../transfer/sync/pieces';
import type { LoadedSyncFile } from './encrypted-folder';
import { rootKey, StoredBucket } from './stored-bucket';
import { isUpToDate, type RecordVersion } from './versions';

const MAX_FILES = 6;
const REPLACED = { max: 48, idLength: 12 };

export const shortId = (id: string): string => id.slice(0, REPLACED.idLength);

/**
 * Keeps any file that is much larger than all smaller ones together, so that one message never rewrites a whole bucket.
 */
export function filesToCompact(files: LoadedSyncFile[]): LoadedSyncFile[] {
  if (files.length <= MAX_FILES) return [];
  const sorted = orderBy(files, ['size', 'name'], ['desc', 'asc']);
  const first = sorted.findIndex(({ size }, i) => size <= 2 * sumBy(sorted.slice(i + 1), (file) => file.size));
  return first < 0 ? [] : sorted.slice(first);
}

interface Plan {
  /** The files to delete. */
  obsolete: LoadedSyncFile[];
  /** What the bucket must contain: this store's records, and roots that are already there. */
  versions: RecordVersion[];
  roots: RecordRoot[];
}

/** Returns undefined if the kept files contain everything. A piece is written only with a root that needs it. */
export function contentToWrite(
  stored: StoredBucket,
  { obsolete, versions, roots }: Plan,
): Pick<FileContent, 'roots' | 'pieces' | 'replaces'> | undefined {
  const kept = new StoredBucket(stored.files.filter((file) => !obsolete.includes(file)));
  const pieces = new Map(stored.pieces);
  const bySubject = new Map<string, RecordRoot[]>();
  for (const root of [...kept.completeRoots(), ...stored.completeRoots()])
    bySubject.set(root.subject, [...(bySubject.get(root.subject) ?? []), root]);

  // Reuse a root from the folder where possible, because files that have not arrived yet may need its pieces.
  const rootFor = (ours: RecordVersion): RecordRoot => {
    const { record, ...named } = ours;
    return (
      bySubject.get(ours.subject)?.find((root) => isUpToDate(root, ours)) ?? { ...named, tree: treeOf(record, pieces) }
    );
  };
  const keptRoots = new Set(kept.completeRoots());
  const missing = uniqBy(
    [...versions.map(rootFor), ...roots].filter((root) => !keptRoots.has(root)),
    (root) => rootKey(root) + JSON.stringify(root.tree),
  );
  if (missing.length === 0) return undefined;

  const needed = new Set<string>();
  for (const { tree } of missing) hashesIn(tree, pieces, needed);
  const replaced = [
    ...obsolete.map(({ id }) => shortId(id)),
    ...obsolete.flatMap(({ content }) => content?.replaces ?? []),
  ];
  const keptIds = new Set(kept.files.map(({ id }) => shortId(id)));
  return {
    roots: missing,
    pieces: [...needed].filter((hash) => !kept.pieces.has(hash)).map((hash) => [hash, pieces.get(hash)!]),
    // A conflicted copy can be deleted while its original, which has the same id, is kept.
    replaces: uniq(replaced.filter((id) => !keptIds.has(id))).slice(0, REPLACED.max),
  };
}
