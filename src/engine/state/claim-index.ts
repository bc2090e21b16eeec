import { sumBy } from 'es-toolkit';
import { fullText, type Claim, type StoredClaim } from '../../domain/claim';
import type { Model } from '../../domain/model';
import { buildPostings, coversRows, matchingRows, rarityOf, runOf, type Postings } from '../../search/keywords';
import { Shortlist } from '../../search/shortlist';
import {
  DIMENSIONS,
  findSimilar,
  packVectors,
  similarRows,
  vectorAt,
  type Hit,
  type Vectors,
} from '../../search/vectors';
import type { Store, Writes } from '../../store/store';
import { sortable, type ClaimIndexPage } from '../../store/tables';
import { shortHash } from '../../text/hash';

const PAGE_SIZE = 256;

interface Page {
  key: string;
  entries: StoredClaim[];
  /** Absent after a change, until next needed. */
  postings?: Postings;
  vectors?: Vectors;
  /** The vector of each entry while `vectors` is absent. */
  loose?: (Int8Array | undefined)[];
}

function looseVectors(page: Page): (Int8Array | undefined)[] {
  const { vectors } = page;
  page.vectors = undefined;
  return (page.loose ??= page.entries.map((_, row) => vectors && vectorAt(vectors, row)));
}

function vectorsOf(page: Page): Vectors {
  page.vectors ??= packVectors(looseVectors(page));
  page.loose = undefined;
  return page.vectors;
}

const postingsOf = (page: Page): Postings =>
  (page.postings ??= buildPostings(page.entries.map(({ claim }) => fullText(claim))));

const isWhole = ({ postings, vectors }: Partial<ClaimIndexPage>, rows: number): boolean =>
  coversRows(postings, rows) && vectors?.values?.length === rows * DIMENSIONS;

export interface Found {
  stored: StoredClaim;
  score: number;
}

/** Every claim with its vector and keywords, held in memory and stored in pages. */
export class ClaimIndex {
  private readonly pages: Page[] = [];
  private readonly places = new Map<string, { page: Page; stored: StoredClaim }>();
  private readonly changedEntries = new Set<Page>();
  private readonly changedIndexes = new Set<Page>();
  private readonly touched = new Set<Claim>();
  /** Claims that have no vector or labels from the current model. */
  readonly unembedded = new Set<string>();

  private constructor(readonly versions: Model['versions']) {}

  static async load(store: Store, versions: Model['versions']): Promise<ClaimIndex> {
    const claimIndex = new ClaimIndex(versions);
    // An index that cannot be read is made again, like one from another model.
    const [pages, indexRows] = await Promise.all([store.list('claims'), store.list('claimIndexes').catch(() => [])]);
    const indexes = new Map<string, ClaimIndexPage>(indexRows);
    for (const [key, { entries: storedClaims, linkedBy }] of pages) {
      const page: Page = { key, entries: storedClaims };
      const index = indexes.get(key);
      if (index?.stamp === claimIndex.stampOf(page) && isWhole(index, storedClaims.length))
        Object.assign(page, { vectors: index.vectors, postings: index.postings });
      claimIndex.pages.push(page);
      for (const [row, stored] of storedClaims.entries()) {
        claimIndex.places.set(stored.claim.id, { page, stored });
        if (!stored.sensitivity || !page.vectors || !vectorAt(page.vectors, row))
          claimIndex.unembedded.add(stored.claim.id);
        if (linkedBy !== claimIndex.linkedBy) stored.stale = true;
      }
    }
    return claimIndex;
  }

  get(id: string): StoredClaim | undefined {
    return this.places.get(id)?.stored;
  }

  all(): StoredClaim[] {
    // Many times quicker than `flatMap`.
    return ([] as StoredClaim[]).concat(...this.pages.map((page) => page.entries));
  }

  add(stored: StoredClaim): void {
    let page = this.pages.at(-1);
    if (!page || page.entries.length >= PAGE_SIZE) {
      page = { key: sortable(Number(page?.key ?? 0) + 1, 6), entries: [] };
      this.pages.push(page);
    }
    looseVectors(page).push(undefined);
    page.entries.push(stored);
    this.places.set(stored.claim.id, { page, stored });
    this.unembedded.add(stored.claim.id);
    this.touched.add(stored.claim);
    this.membersChanged(page);
  }

  remove(id: string): void {
    const { page, stored } = this.places.get(id)!;
    const row = page.entries.indexOf(stored);
    looseVectors(page).splice(row, 1);
    page.entries.splice(row, 1);
    this.places.delete(id);
    this.unembedded.delete(id);
    this.touched.add(stored.claim);
    this.membersChanged(page);
  }

  /** Notes that an entry was changed in place. */
  touch(id: string): void {
    const { page, stored } = this.places.get(id)!;
    this.changedEntries.add(page);
    this.touched.add(stored.claim);
  }

  /** The claims that were added, changed or removed since the last call. */
  takeTouched(): Claim[] {
    const touched = [...this.touched];
    this.touched.clear();
    return touched;
  }

  vectorOf(id: string): Int8Array | undefined {
    const { page, stored } = this.places.get(id)!;
    const row = page.entries.indexOf(stored);
    return page.vectors ? vectorAt(page.vectors, row) : page.loose?.[row];
  }

  setVector(id: string, vector: Int8Array): void {
    const { page, stored } = this.places.get(id)!;
    looseVectors(page)[page.entries.indexOf(stored)] = vector;
    if (stored.sensitivity) this.unembedded.delete(id);
    this.touched.add(stored.claim);
    this.changedIndexes.add(page);
  }

  similarTo(vector: Int8Array, floor: number): Found[] {
    return similarRows(this.pages.map(vectorsOf), vector, floor).map((hit) => ({
      stored: this.entryAt(hit),
      score: hit.score,
    }));
  }

  /** The wanted claims that are most similar, best first. */
  nearestTo(
    vector: Int8Array,
    floor: number,
    count: number,
    isWanted: (stored: StoredClaim) => boolean,
  ): StoredClaim[] {
    const best = new Shortlist<Hit>(count, (hit) => isWanted(this.entryAt(hit)));
    findSimilar(this.pages.map(vectorsOf), vector, floor, (hit) => {
      best.offer(hit);
      return Math.max(floor, best.scoreToBeat);
    });
    return best.items.map((hit) => this.entryAt(hit));
  }

  /** The same by keywords. */
  bestMatching(terms: string[], count: number, isWanted: (stored: StoredClaim) => boolean): StoredClaim[] {
    const best = new Shortlist<Hit>(count, (hit) => isWanted(this.entryAt(hit)));
    for (const hit of matchingRows(this.pages.map(postingsOf), terms)) best.offer(hit);
    return best.items.map((hit) => this.entryAt(hit));
  }

  /** From 0 for a term that every claim has, to 1 for one that none has. */
  rarityOf(term: string): number {
    const having = sumBy(this.pages, (page) => runOf(postingsOf(page), term).reduce((from, to) => to - from));
    return rarityOf(having, this.places.size) / rarityOf(0, this.places.size);
  }

  /** The claims that have every one of these distinct terms. */
  matchingAll(terms: string[]): Found[] {
    return matchingRows(this.pages.map(postingsOf), terms)
      .filter(({ matched }) => matched === terms.length)
      .map((hit) => ({ stored: this.entryAt(hit), score: hit.score }));
  }

  /** Adds the changed pages to a write, and says whether there were any. */
  save(writes: Writes): boolean {
    const changed = this.changedEntries.size > 0;
    for (const { key, entries: storedClaims } of this.changedEntries)
      writes.put('claims', key, { entries: storedClaims, linkedBy: this.linkedBy });
    for (const page of this.changedIndexes) {
      writes.put('claimIndexes', page.key, {
        stamp: this.stampOf(page),
        vectors: vectorsOf(page),
        postings: postingsOf(page),
      });
    }
    this.changedEntries.clear();
    this.changedIndexes.clear();
    return changed;
  }

  private entryAt({ shard, row }: Hit): StoredClaim {
    return this.pages[shard]!.entries[row]!;
  }

  private membersChanged(page: Page): void {
    page.postings = undefined;
    this.changedEntries.add(page);
    this.changedIndexes.add(page);
  }

  get linkedBy(): string {
    return `${this.versions.retriever}/${this.versions.reader}`;
  }

  private stampOf({ entries: storedClaims }: Page): string {
    return `${this.versions.retriever}/${shortHash(storedClaims.map(({ claim }) => claim.id).join())}`;
  }
}
