// `npm run bench -- [--json] [--quick] [--browser firefox] [--only recall,send] [--corpus FILE] [--built]`
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BROWSERS } from '../../test/harness';
import { launchWithCompanion } from '../../test/harness/companion';
import { createStandIns, type Bench, type Measure } from './bench';
import { BASELINE, buildBaseline, buildKeepsake } from './build';
import { formatFigure, valuesOf, type Figure } from './figures';
import { backup } from './measures/backup';
import { features } from './measures/features';
import { memory, search } from './measures/history';
import { hook } from './measures/hook';
import { idle } from './measures/idle';
import { importing } from './measures/import';
import { largeImport } from './measures/large-import';
import { distilling, newClaim } from './measures/learning';
import { lock } from './measures/lock';
import { mcp } from './measures/mcp';
import { page, paste, send } from './measures/page';
import { popup } from './measures/popup';
import { coldStart, recall } from './measures/recall';
import { similarMemories } from './measures/similar-memories';
import { syncArrival } from './measures/sync-arrival';
import { syncCost } from './measures/sync-cost';
import { zips } from './measures/zips';
import { FULL, QUICK } from './plan';
import { prepare } from './prepare';
import { BaselineSide, KeepsakeSide } from './sides';
import { readTexts } from './texts';

/** Measures that use the same store are next to each other, so that it is filled once. */
const DEFAULT_MEASURES = {
  recall,
  features,
  popup,
  newClaim,
  coldStart,
  send,
  paste,
  page,
  distilling,
  similarMemories,
  importing,
  lock,
  search,
  memory,
  mcp,
  backup,
  hook,
  syncArrival,
  zips,
};
/** The others take minutes each, so they run only when they are named. */
const MEASURES: Record<string, Measure> = { ...DEFAULT_MEASURES, idle, largeImport, syncCost };

const { values: options } = parseArgs({
  options: {
    json: { type: 'boolean' },
    quick: { type: 'boolean' },
    built: { type: 'boolean' },
    browser: { type: 'string', default: 'chromium' },
    only: { type: 'string' },
    corpus: { type: 'string' },
  },
});
const browser = BROWSERS.find((name) => name === options.browser);
if (!browser) throw new Error(`There is no browser called ${options.browser}. Try ${BROWSERS.join(', ')}.`);
const names = options.only?.split(',') ?? Object.keys(DEFAULT_MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined)
  throw new Error(`There is no measure called ${unknown}. Try ${Object.keys(MEASURES).join(', ')}.`);

const plan = options.quick ? QUICK : FULL;
const texts = await readTexts(options.corpus);
console.error('Building, and preparing vectors.');
// That measure syncs between the two browsers.
const browsersUsed = names.includes('syncArrival') ? BROWSERS : [browser];
if (!options.built) for (const name of browsersUsed) await buildKeepsake(name);
await buildBaseline();
const { claimsPerTurn, ...seedData } = await prepare(texts, plan);

const figures: Figure[] = [];
const scratch = await mkdtemp(join(tmpdir(), 'keepsake-bench-'));
const sites = await createStandIns();
const rig = await launchWithCompanion(browser, sites[0]!, { alongside: sites.slice(1) });
try {
  const ours = new KeepsakeSide(rig, seedData.ours);
  const baseline = new BaselineSide(await rig.installOther(BASELINE), seedData.baseline);
  const bench: Bench = { browser, rig, sites, ours, baseline, plan, texts, claimsPerTurn, scratch };
  console.log(`${await rig.browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  await ours.restart();
  for (const name of names) {
    console.error(`${name}, at ${Math.round(process.uptime())} s`);
    try {
      for await (const figure of MEASURES[name]!(bench)) {
        figures.push(figure);
        console.log(formatFigure(figure, browser));
      }
    } catch (error) {
      // Go on with the other measures.
      console.error(error);
      process.exitCode = 1;
      ours.markChanged();
    }
    await baseline.close();
  }
} finally {
  await rig.close();
  await rm(scratch, { recursive: true });
}
if (options.json) console.log(JSON.stringify({ browser, quick: Boolean(options.quick), ...valuesOf(figures) }));
// A browser that failed to start leaves its server listening.
process.exit();
