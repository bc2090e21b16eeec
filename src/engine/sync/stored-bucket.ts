// The files of one bucket. They are read together, because a record's pieces may be in any of them.
import { memoize } from 'es-toolkit';
import type { RecordRoot } from '../../transfer/sync/file';
import { hashesIn, valueOf, type PiecesByHash } from '../../transfer/sync/pieces';
import type { LoadedSyncFile } from './encrypted-folder';

export const rootsIn = (files: LoadedSyncFile[]): RecordRoot[] => files.flatMap(({ content }) => content?.roots ?? []);

export const rootKey = ({ subject, version, vectors }: Omit<RecordRoot, 'tree'>): string =>
  `${subject}/${version}/${vectors}`;

export class StoredBucket {
  readonly pieces: PiecesByHash;
  readonly hashesOf = memoize((root: RecordRoot): string[] => [...hashesIn(root.tree, this.pieces)]);

  constructor(readonly files: LoadedSyncFile[]) {
    this.pieces = new Map(files.flatMap(({ content }) => content?.pieces ?? []));
  }

  isComplete(root: RecordRoot): boolean {
    return this.hashesOf(root).every((hash) => this.pieces.has(hash));
  }

  completeRoots(files = this.files): RecordRoot[] {
    return rootsIn(files).filter((root) => this.isComplete(root));
  }

  valueOf(root: RecordRoot): unknown {
    return valueOf(root.tree, this.pieces);
  }
}
