import { median, range, round } from 'es-toolkit';
import { SITES } from '../../src/sites/catalogue';
import type { BrowserName } from '../../test/harness';

export interface Figure {
  key: string;
  value: number;
  /** Printed beside the value, such as the two costs of a ratio. */
  detail?: string;
}

type Target = ['≥' | '≤', number];

const TARGETS: Record<string, Target> = {
  recall1k: ['≥', 3],
  recallLong1k: ['≥', 2.5],
  recall10k: ['≥', 10],
  recall100k: ['≥', 45],
  search100k: ['≥', 60],
  importSearchable: ['≥', 20],
  importDone: ['≥', 6],
  importDone5k: ['≥', 6],
  coldStart: ['≥', 4],
  bytes: ['≥', 2],
  ...Object.fromEntries(
    ['', ...SITES.map(({ name }) => name)].flatMap((site): [string, Target][] => [
      [`sendDelay${site}Ms`, ['≤', 32]],
      [`longTasks${site}`, ['≤', 0]],
      [`contentScript${site}KB`, ['≤', 100]],
    ]),
  ),
  hookWarmMs: ['≤', 100],
  syncIdle10kBytes: ['≤', 0],
  syncMessage10kKB: ['≤', 20],
  syncRecall10kMs: ['≤', 400],
  syncArrivalMs: ['≤', 5000],
  hookClosedMs: ['≤', 20],
  distilMs: ['≤', 1000],
  popupList100Ms: ['≤', 150],
  popupList100kMs: ['≤', 150],
  popupAsleep100kMs: ['≤', 250],
  lockOnRecallPercent: ['≤', 20],
  lockOnImportPercent: ['≤', 20],
  import1000MBHeapMB: ['≤', 500],
  import1000MBSendMs: ['≤', 400],
  memory100kMB: ['≤', 400],
  zipChromeMB: ['≤', 65],
  zipFirefoxMB: ['≤', 65],
  backup100kMB: ['≤', 500],
  restore100kMB: ['≤', 500],
};

const FIREFOX_TARGETS: Record<string, Target> = { ...TARGETS, recallLong1k: ['≥', 2] };

const rounded = (value: number): number => round(value, Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0);

export const describePair = (names: [string, string], values: number[], unit: string): string =>
  names.map((name, i) => `${name} ${rounded(values[i]!)} ${unit}`).join(', ');

/** The baseline's cost divided by Keepsake's. */
export const ratio = (key: string, [ours, baseline]: number[], unit: string, note?: string): Figure => ({
  key,
  value: baseline! / ours!,
  detail: describePair(['ours', 'baseline'], [ours!, baseline!], unit) + (note ? `; ${note}` : ''),
});

export type Trial = (round: number) => Promise<number>;

/** Returns each trial's results. The trials alternate, and so does their order, so that other load affects all alike. */
export async function interleaved(rounds: number, trials: Trial[]): Promise<number[][]> {
  const results = new Map(trials.map((trial) => [trial, [] as number[]]));
  for (const number of range(rounds))
    for (const trial of number % 2 === 0 ? trials : trials.toReversed()) results.get(trial)!.push(await trial(number));
  return [...results.values()];
}

/** Returns each trial's median. The first round is a warm-up and is not counted. */
export const medians = async (rounds: number, ...trials: Trial[]): Promise<number[]> =>
  (await interleaved(rounds + 1, trials)).map((results) => median(results.slice(1)));

export function formatFigure({ key, value, detail = '' }: Figure, browser: BrowserName): string {
  const target = (browser === 'firefox' ? FIREFOX_TARGETS : TARGETS)[key];
  const isMet = target && (target[0] === '≥' ? value >= target[1] : value <= target[1]);
  const verdict = target ? `${target.join(' ')} ${isMet ? 'met' : 'MISSED'}` : '';
  return `${key.padEnd(26)}${String(rounded(value)).padStart(8)}  ${verdict.padEnd(14)}${detail}`.trimEnd();
}

export const valuesOf = (figures: Figure[]): Record<string, number> =>
  Object.fromEntries(figures.map(({ key, value }) => [key, rounded(value)]));
