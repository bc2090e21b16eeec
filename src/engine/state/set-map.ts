/** A set of ids for each key, in the order in which they were added. */
export class SetMap {
  private readonly sets = new Map<string, Set<string>>();

  get(key: string): string[] {
    return [...(this.sets.get(key) ?? [])];
  }

  add(key: string, id: string): void {
    if (!this.sets.get(key)?.add(id)) this.sets.set(key, new Set([id]));
  }

  delete(key: string, id: string): void {
    this.sets.get(key)?.delete(id);
  }
}
