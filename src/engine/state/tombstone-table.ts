import type { OldForgottenWord, Tombstone } from '../../domain/tombstone';
import type { Writes } from '../../store/store';

/** The keys of the tombstones that apply to every chat. Any other key is a keyed hash. */
export const WORDS = 'words';
export const PERIODS = 'periods';

export type KeyedTombstone = [key: string, tombstone: Tombstone];

export const identityOf = ({ at, from, exceptAt, range, phrase, spared, only, ...flags }: Tombstone): string =>
  JSON.stringify([
    at,
    from,
    exceptAt,
    range?.start,
    range?.end,
    phrase?.hash,
    spared,
    only,
    !flags.keepsWords,
    !flags.isBulk,
    !flags.isLocal,
    ...(flags.fingerprint ? [flags.fingerprint] : []),
  ]);

/** Format 1 had a flag for a tombstone that covers one moment. */
export function upgraded({ isExact, ...tombstone }: Tombstone & { isExact?: boolean }): Tombstone {
  return isExact ? { ...tombstone, from: tombstone.at } : tombstone;
}

export const fromOldWord = ({ at, spared, ...phrase }: OldForgottenWord): Tombstone => ({
  at,
  spared,
  phrase: { ...phrase, isStem: true },
});

/** Every tombstone, held in memory and stored by key. */
export class TombstoneTable {
  /** Added by the current change. */
  added: KeyedTombstone[] = [];
  /** Grows with every addition and deletion. */
  version = 0;
  private readonly rows: Map<string, Tombstone[]>;
  private readonly changed = new Set<string>();
  private hasOldWords: boolean;

  constructor(rows: [string, Tombstone[]][], oldWords: OldForgottenWord[] = []) {
    this.rows = new Map(rows.map(([key, tombstones]) => [key, tombstones.map(upgraded)]));
    for (const word of oldWords) this.insert(WORDS, fromOldWord(word));
    this.hasOldWords = oldWords.length > 0;
  }

  get size(): number {
    return this.rows.size;
  }

  all(): [string, Tombstone[]][] {
    return [...this.rows];
  }

  get(key: string): Tombstone[] {
    return this.rows.get(key) ?? [];
  }

  /** Returns whether the tombstone was new. */
  add(key: string, tombstone: Tombstone): boolean {
    if (!this.insert(key, tombstone)) return false;
    this.added.push([key, tombstone]);
    this.touch(key);
    return true;
  }

  /** Only for Undo, before any backup has carried the tombstone elsewhere. */
  delete(key: string, tombstone: Tombstone): void {
    const left = this.get(key).filter((other) => other !== tombstone);
    if (left.length > 0) this.rows.set(key, left);
    else this.rows.delete(key);
    this.touch(key);
  }

  /**
   * Call it last. Forgotten words from an old profile are migrated with the first write, so that reading needs no disk
   * space.
   */
  save(writes: Writes): void {
    if (this.hasOldWords && writes.rows.size > 0) this.changed.add(WORDS);
    for (const key of this.changed) {
      if (this.rows.has(key)) writes.put('tombstones', key, this.get(key));
      else writes.delete('tombstones', key);
    }
    this.hasOldWords &&= !this.changed.has(WORDS);
    this.changed.clear();
    this.added = [];
  }

  private insert(key: string, tombstone: Tombstone): boolean {
    const known = this.get(key);
    const isKnown = known.some((other) => other.at === tombstone.at && identityOf(other) === identityOf(tombstone));
    if (!isKnown) this.rows.set(key, [...known, tombstone]);
    return !isKnown;
  }

  private touch(key: string): void {
    this.changed.add(key);
    this.version++;
  }
}
