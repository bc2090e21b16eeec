import { median, range, round } from 'es-toolkit';
import { SITES } from '../../src/sites/catalogue';

export interface Figure {
  key: string;
  value: number;
  /** What a ratio was worked out from, or what else the reader should know. */
  detail?: string;
}

type Target = ['≥' | '≤', number];

const TARGETS: Record<string, Target> = {
  recall1k: ['≥', 2],
  recall10k: ['≥', 5],
  recall100k: ['≥', 30],
  search100k: ['≥', 30],
  importSearchable: ['≥', 20],
  importDone: ['≥', 3],
  coldStart: ['≥', 2],
  bytes: ['≥', 2],
  ...Object.fromEntries(
    ['', ...SITES.map(({ name }) => name)].flatMap((site): [string, Target][] => [
      [`sendDelay${site}Ms`, ['≤', 32]],
      [`longTasks${site}`, ['≤', 0]],
      [`contentScript${site}KB`, ['≤', 100]],
    ]),
  ),
  hookWarmMs: ['≤', 100],
  syncIdle100kBytes: ['≤', 0],
  syncMessage100kKB: ['≤', 20],
  syncRecall100kMs: ['≤', 400],
  syncArrivalMs: ['≤', 5000],
  hookClosedMs: ['≤', 20],
  distilMs: ['≤', 1000],
  popupList100Ms: ['≤', 150],
  popupList100kMs: ['≤', 150],
  lockOnRecallPercent: ['≤', 20],
  lockOnImportPercent: ['≤', 20],
  import1000MBHeapMB: ['≤', 500],
  import1000MBSendMs: ['≤', 400],
  memory100kMB: ['≤', 500],
  backup100kMB: ['≤', 500],
  restore100kMB: ['≤', 500],
};

const shown = (value: number): number => round(value, Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0);

export const both = (names: [string, string], values: number[], unit: string): string =>
  names.map((name, i) => `${name} ${shown(values[i]!)} ${unit}`).join(', ');

/** The baseline's cost over ours. */
export const ratio = (key: string, [ours, baseline]: number[], unit: string, note?: string): Figure => ({
  key,
  value: baseline! / ours!,
  detail: both(['ours', 'baseline'], [ours!, baseline!], unit) + (note ? `; ${note}` : ''),
});

export type Trial = (round: number) => Promise<number>;

/** The results of each trial. They take turns, and turns at going first, so that a busy moment hits them alike. */
export async function interleaved(rounds: number, trials: Trial[]): Promise<number[][]> {
  const results = new Map(trials.map((trial) => [trial, [] as number[]]));
  for (const number of range(rounds))
    for (const trial of number % 2 === 0 ? trials : trials.toReversed()) results.get(trial)!.push(await trial(number));
  return [...results.values()];
}

/** After one round that is not counted. */
export const medians = async (rounds: number, ...trials: Trial[]): Promise<number[]> =>
  (await interleaved(rounds + 1, trials)).map((results) => median(results.slice(1)));

export function lineOf({ key, value, detail = '' }: Figure): string {
  const target = TARGETS[key];
  const isMet = target && (target[0] === '≥' ? value >= target[1] : value <= target[1]);
  const verdict = target ? `${target.join(' ')} ${isMet ? 'met' : 'MISSED'}` : '';
  return `${key.padEnd(24)}${String(shown(value)).padStart(8)}  ${verdict.padEnd(14)}${detail}`.trimEnd();
}

export const valuesOf = (figures: Figure[]): Record<string, number> =>
  Object.fromEntries(figures.map(({ key, value }) => [key, shown(value)]));
