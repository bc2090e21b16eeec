import { mean } from 'es-toolkit';

/** Shares and sums, gathered one observation at a time. */
export class Figures {
  private readonly observed = new Map<string, number[]>();
  readonly misses: string[] = [];

  /** `miss` describes the case when the observation is the unwanted one. */
  note(name: string, value: boolean | number, miss?: string | false): void {
    this.observed.set(name, [...(this.observed.get(name) ?? []), Number(value)]);
    if (miss) this.misses.push(miss);
  }

  mean(name: string): number {
    return mean(this.observed.get(name) ?? []);
  }

  toString(): string {
    return [...this.observed.keys()]
      .toSorted()
      .map((name) => `${name} ${this.mean(name).toFixed(3)}`)
      .join('  ');
  }
}
