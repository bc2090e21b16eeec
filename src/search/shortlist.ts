/** Keeps the best `count` items without sorting all of them. Of equal items, the first offered comes first. */
export class Shortlist<Item extends { score: number }> {
  /** Best first. */
  readonly items: Item[] = [];

  constructor(
    private readonly count: number,
    /** Called only for an item whose score is good enough. */
    private readonly isWanted: (item: Item) => boolean,
  ) {}

  get scoreToBeat(): number {
    return this.items[this.count - 1]?.score ?? -Infinity;
  }

  offer(item: Item): void {
    if (item.score <= this.scoreToBeat || !this.isWanted(item)) return;
    this.items.splice(this.items.findLastIndex(({ score }) => score >= item.score) + 1, 0, item);
    this.items.splice(this.count);
  }
}
