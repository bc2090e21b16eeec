// The files of one bucket. They are read together, because a record's pieces may be in any of them.
import { memoize } from 'es-toolkit';
import type { Root } from '../../transfer/sync/file';
import { hashesIn, valueOf, type Pieces } from '../../transfer/sync/pieces';
import type { ReadFile } from './sealed-folder';

export const rootsIn = (files: ReadFile[]): Root[] => files.flatMap(({ content }) => content?.roots ?? []);

export const keyOf = ({ subject, version, vectors }: Omit<Root, 'tree'>): string => `${subject}/${version}/${vectors}`;

export class StoredBucket {
  readonly pieces: Pieces;
  readonly hashesOf = memoize((root: Root): string[] => [...hashesIn(root.tree, this.pieces)]);

  constructor(readonly files: ReadFile[]) {
    this.pieces = new Map(files.flatMap(({ content }) => content?.pieces ?? []));
  }

  isWhole(root: Root): boolean {
    return this.hashesOf(root).every((hash) => this.pieces.has(hash));
  }

  wholeRoots(files = this.files): Root[] {
    return rootsIn(files).filter((root) => this.isWhole(root));
  }

  valueOf(root: Root): unknown {
    return valueOf(root.tree, this.pieces);
  }
}
