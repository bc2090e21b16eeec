/** How much work each measure does. */
export interface Plan {
  /** The largest store that is built. A figure for a larger one is left out. */
  largest: number;
  /** How many texts are embedded. Larger stores reuse their vectors. */
  distinct: { memories: number; turns: number };
  /** Rounds for a quick operation, and for one that takes seconds. */
  many: number;
  few: number;
  /** Turns in each part of the import sample. */
  importedTurns: number;
}

export const FULL: Plan = {
  largest: 100_000,
  distinct: { memories: 3000, turns: 1000 },
  many: 31,
  few: 5,
  importedTurns: 80,
};

export const QUICK: Plan = { largest: 1000, distinct: { memories: 200, turns: 40 }, many: 5, few: 2, importedTurns: 8 };

export const sizeLabel = (size: number): string => (size < 1000 ? String(size) : `${size / 1000}k`);
