// Which files a bucket can do without, and the one file that takes their place and adds what is new.
import { orderBy, sumBy, uniq, uniqBy } from 'es-toolkit';
import type { FileContent, Root } from '../../transfer/sync/file';
import { hashesIn, treeOf } from '../../transfer/sync/pieces';
import type { ReadFile } from './sealed-folder';
import { keyOf, StoredBucket } from './stored-bucket';
import { covers, type Version } from './versions';

const MOST_FILES = 6;
const REPLACED = { most: 48, idLength: 12 };

export const shortId = (id: string): string => id.slice(0, REPLACED.idLength);

/** A file that is much larger than all the smaller ones stays, so that a message never costs a whole bucket. */
export function crowdingFiles(files: ReadFile[]): ReadFile[] {
  if (files.length <= MOST_FILES) return [];
  const sorted = orderBy(files, ['size', 'name'], ['desc', 'asc']);
  const first = sorted.findIndex(({ size }, i) => size <= 2 * sumBy(sorted.slice(i + 1), (file) => file.size));
  return first < 0 ? [] : sorted.slice(first);
}

interface Plan {
  /** The files to be deleted. */
  spent: ReadFile[];
  /** What the bucket must hold: records of this store, and roots that are there already. */
  versions: Version[];
  roots: Root[];
}

/** Nothing if the files that stay hold it all. Each piece goes with a root that needs it, so none is ever unaccounted for. */
export function contentToWrite(
  stored: StoredBucket,
  { spent, versions, roots }: Plan,
): Pick<FileContent, 'roots' | 'pieces' | 'replaces'> | undefined {
  const staying = new StoredBucket(stored.files.filter((file) => !spent.includes(file)));
  const pieces = new Map(stored.pieces);
  const bySubject = new Map<string, Root[]>();
  for (const root of [...staying.wholeRoots(), ...stored.wholeRoots()])
    bySubject.set(root.subject, [...(bySubject.get(root.subject) ?? []), root]);

  // The folder's own root is kept where it will do, since files on their way may need its pieces.
  const rootFor = (ours: Version): Root => {
    const { record, ...named } = ours;
    return (
      bySubject.get(ours.subject)?.find((root) => covers(root, ours)) ?? { ...named, tree: treeOf(record, pieces) }
    );
  };
  const safe = new Set(staying.wholeRoots());
  const lacking = uniqBy(
    [...versions.map(rootFor), ...roots].filter((root) => !safe.has(root)),
    (root) => keyOf(root) + JSON.stringify(root.tree),
  );
  if (lacking.length === 0) return undefined;

  const needed = new Set<string>();
  for (const { tree } of lacking) hashesIn(tree, pieces, needed);
  const replaced = [...spent.map(({ id }) => shortId(id)), ...spent.flatMap(({ content }) => content?.replaces ?? [])];
  const stays = new Set(staying.files.map(({ id }) => shortId(id)));
  return {
    roots: lacking,
    pieces: [...needed].filter((hash) => !staying.pieces.has(hash)).map((hash) => [hash, pieces.get(hash)!]),
    // A conflicted copy can be spent while its original stays.
    replaces: uniq(replaced.filter((id) => !stays.has(id))).slice(0, REPLACED.most),
  };
}
