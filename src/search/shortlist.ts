/** The few best of very many, without sorting them all. Of equals, the first offered comes first. */
export class Shortlist<Item extends { score: number }> {
  /** Best first. */
  readonly items: Item[] = [];

  constructor(
    private readonly count: number,
    /** Asked only about an item whose score is good enough. */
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
