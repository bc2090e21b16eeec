import { fullText, type Claim, type StoredClaim } from '../../domain/claim';
import type { Model } from '../../domain/model';
import { buildPostings, countRowsWith, coversRows, findMatching, rarityOf, type Postings } from '../../search/keywords';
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
import { sortable, type ClaimIndexPage, type ClaimPage } from '../../store/tables';
import { shortHash } from '../../text/hash';
import { createStringSharer } from './share-strings';

const PAGE_SIZE = 256;
/** Loading in batches lets the background answer other requests in between, and keeps less garbage alive. */
const PAGES_PER_READ = 8;

interface Page {
  key: string;
  claims: StoredClaim[];
  /** Claims are appended without updating it, so it may cover only the first rows. Absent after a removal. */
  postings?: Postings;
  /** Absent after a change, until next needed. */
  vectors?: Vectors;
  /** The vector of each claim while `vectors` is absent. */
  unpacked?: (Int8Array | undefined)[];
}

function unpackedVectors(page: Page): (Int8Array | undefined)[] {
  const { vectors } = page;
  page.vectors = undefined;
  return (page.unpacked ??= page.claims.map((_, row) => vectors && vectorAt(vectors, row)));
}

function vectorsOf(page: Page): Vectors {
  page.vectors ??= packVectors(unpackedVectors(page));
  page.unpacked = undefined;
  return page.vectors;
}

function postingsOf(page: Page): Postings {
  const { claims, postings } = page;
  const indexed = postings?.lengths.length ?? 0;
  if (postings && indexed === claims.length) return postings;
  const sources = claims.map(({ claim }, row) => (row < indexed ? row : fullText(claim)));
  return (page.postings = buildPostings(sources, postings));
}

const isWhole = ({ postings, vectors }: Partial<ClaimIndexPage>, rows: number): boolean =>
  coversRows(postings, rows) && vectors?.values?.length === rows * DIMENSIONS;

export interface ScoredClaim {
  stored: StoredClaim;
  score: number;
}

/** Every claim with its vector and keywords, held in memory and stored in pages. */
export class ClaimIndex {
  private readonly pages: Page[] = [];
  private readonly places = new Map<string, { page: Page; stored: StoredClaim }>();
  private readonly changedPages = new Set<Page>();
  private readonly changedIndexes = new Set<Page>();
  private readonly touched = new Set<Claim>();
  /** How many claims have a term. Counting reads every page. */
  private readonly termCounts = new Map<string, number>();
  /** Claims that have no vector or labels from the current model. */
  readonly unembedded = new Set<string>();

  private constructor(readonly versions: Model['versions']) {}

  static async load(store: Store, versions: Model['versions']): Promise<ClaimIndex> {
    const claimIndex = new ClaimIndex(versions);
    const shareStrings = createStringSharer();
    for (let after: string | undefined, isDone = false; !isDone;) {
      const selection = { after, limit: PAGES_PER_READ };
      const [pages, indexRows] = await Promise.all([
        store.list('claims', selection),
        // An index page that cannot be read is rebuilt, like one from another model.
        store.list('claimIndexes', selection).catch(() => []),
      ]);
      const indexes = new Map<string, ClaimIndexPage>(indexRows);
      for (const [key, page] of pages) {
        page.entries.forEach(shareStrings);
        claimIndex.addLoadedPage(key, page, indexes.get(key));
      }
      after = pages.at(-1)?.[0];
      isDone = pages.length < PAGES_PER_READ;
    }
    return claimIndex;
  }

  get size(): number {
    return this.places.size;
  }

  get(id: string): StoredClaim | undefined {
    return this.places.get(id)?.stored;
  }

  all(): StoredClaim[] {
    // Many times faster than `flatMap`.
    return ([] as StoredClaim[]).concat(...this.pages.map((page) => page.claims));
  }

  add(stored: StoredClaim): void {
    let page = this.pages.at(-1);
    if (!page || page.claims.length >= PAGE_SIZE) {
      page = { key: sortable(Number(page?.key ?? 0) + 1, 6), claims: [] };
      this.pages.push(page);
    }
    unpackedVectors(page).push(undefined);
    page.claims.push(stored);
    this.places.set(stored.claim.id, { page, stored });
    this.unembedded.add(stored.claim.id);
    this.touched.add(stored.claim);
    this.membersChanged(page);
  }

  remove(id: string): void {
    const { page, stored } = this.places.get(id)!;
    const row = page.claims.indexOf(stored);
    unpackedVectors(page).splice(row, 1);
    page.claims.splice(row, 1);
    page.postings = undefined;
    this.places.delete(id);
    this.unembedded.delete(id);
    this.touched.add(stored.claim);
    this.membersChanged(page);
  }

  /** Records that a claim was changed in place. */
  touch(id: string): void {
    const { page, stored } = this.places.get(id)!;
    this.changedPages.add(page);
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
    const row = page.claims.indexOf(stored);
    return page.vectors ? vectorAt(page.vectors, row) : page.unpacked?.[row];
  }

  setVector(id: string, vector: Int8Array): void {
    const { page, stored } = this.places.get(id)!;
    unpackedVectors(page)[page.claims.indexOf(stored)] = vector;
    if (stored.sensitivity) this.unembedded.delete(id);
    this.touched.add(stored.claim);
    this.changedIndexes.add(page);
  }

  similarTo(vector: Int8Array, floor: number): ScoredClaim[] {
    return similarRows(this.pages.map(vectorsOf), vector, floor).map((hit) => ({
      stored: this.claimAt(hit),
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
    const best = new Shortlist<Hit>(count, (hit) => isWanted(this.claimAt(hit)));
    findSimilar(this.pages.map(vectorsOf), vector, floor, (hit) => {
      best.offer(hit);
      return Math.max(floor, best.scoreToBeat);
    });
    return best.items.map((hit) => this.claimAt(hit));
  }

  /** The wanted claims that match these keywords best, best first. */
  bestMatching(terms: string[], count: number, isWanted: (stored: StoredClaim) => boolean): StoredClaim[] {
    const best = new Shortlist<Hit>(count, (hit) => isWanted(this.claimAt(hit)));
    findMatching(this.pages.map(postingsOf), terms, (hit) => best.offer(hit));
    return best.items.map((hit) => this.claimAt(hit));
  }

  /** From 0 for a term that every claim has, to 1 for one that none has. */
  rarityOf(term: string): number {
    const having = this.termCounts.get(term) ?? countRowsWith(this.pages.map(postingsOf), term);
    // Other terms are not cached, so that the cache cannot outgrow the index.
    if (having > 0) this.termCounts.set(term, having);
    return rarityOf(having, this.places.size) / rarityOf(0, this.places.size);
  }

  /** The claims that have every one of these distinct terms. */
  matchingAll(terms: string[]): ScoredClaim[] {
    const found: ScoredClaim[] = [];
    findMatching(this.pages.map(postingsOf), terms, (hit) => {
      if (hit.matched === terms.length) found.push({ stored: this.claimAt(hit), score: hit.score });
    });
    return found;
  }

  /** Adds the changed pages to a write, and returns whether any claim changed. */
  save(writes: Writes): boolean {
    const changed = this.changedPages.size > 0;
    for (const { key, claims } of this.changedPages)
      writes.put('claims', key, { entries: claims, linkedBy: this.linkedBy });
    for (const page of this.changedIndexes) {
      writes.put('claimIndexes', page.key, {
        stamp: this.stampOf(page),
        vectors: vectorsOf(page),
        postings: postingsOf(page),
      });
    }
    this.changedPages.clear();
    this.changedIndexes.clear();
    return changed;
  }

  private addLoadedPage(key: string, { entries: claims, linkedBy }: ClaimPage, index?: ClaimIndexPage): void {
    const page: Page = { key, claims };
    if (index?.stamp === this.stampOf(page) && isWhole(index, claims.length))
      Object.assign(page, { vectors: index.vectors, postings: index.postings });
    this.pages.push(page);
    const areLinksStale = linkedBy !== this.linkedBy;
    claims.forEach((stored, row) => {
      this.places.set(stored.claim.id, { page, stored });
      if (!stored.sensitivity || !page.vectors || !vectorAt(page.vectors, row)) this.unembedded.add(stored.claim.id);
      if (areLinksStale) stored.stale = true;
    });
  }

  private claimAt({ shard, row }: Hit): StoredClaim {
    return this.pages[shard]!.claims[row]!;
  }

  private membersChanged(page: Page): void {
    this.termCounts.clear();
    this.changedPages.add(page);
    this.changedIndexes.add(page);
  }

  get linkedBy(): string {
    return `${this.versions.retriever}/${this.versions.reader}`;
  }

  private stampOf({ claims }: Page): string {
    return `${this.versions.retriever}/${shortHash(claims.map(({ claim }) => claim.id).join())}`;
  }
}
