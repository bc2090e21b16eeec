// `npm run bench -- [--json] [--quick] [--browser firefox] [--only recall,send] [--corpus FILE] [--built]`
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BROWSERS } from '../../test/harness';
import { launchOnSites, type Bench, type Measure } from './bench';
import { BASELINE, buildBaseline, buildKeepsake } from './build';
import { lineOf, valuesOf, type Figure } from './figures';
import { backup } from './measures/backup';
import { memory, search } from './measures/history';
import { hook } from './measures/hook';
import { idle } from './measures/idle';
import { importing } from './measures/import';
import { largeImport } from './measures/large-import';
import { distilling, newClaim } from './measures/learning';
import { lock } from './measures/lock';
import { page, send } from './measures/page';
import { popup } from './measures/popup';
import { coldStart, recall } from './measures/recall';
import { syncArrival } from './measures/sync-arrival';
import { syncCost } from './measures/sync-cost';
import { FULL, QUICK } from './plan';
import { prepare } from './prepare';
import { Baseline, Ours } from './sides';
import { readTexts } from './texts';

/** Those that need the same store are side by side. */
const USUAL = {
  recall,
  popup,
  newClaim,
  coldStart,
  send,
  page,
  distilling,
  importing,
  lock,
  search,
  memory,
  backup,
  hook,
  syncArrival,
};
/** The others take minutes each, so they run only when they are named. */
const MEASURES: Record<string, Measure> = { ...USUAL, idle, largeImport, syncCost };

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
const names = options.only?.split(',') ?? Object.keys(USUAL);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined)
  throw new Error(`There is no measure called ${unknown}. Try ${Object.keys(MEASURES).join(', ')}.`);

const plan = options.quick ? QUICK : FULL;
const texts = await readTexts(options.corpus);
console.error('Building, and preparing vectors.');
// A memory arrives from the other browser.
const browsersUsed = names.includes('syncArrival') ? BROWSERS : [browser];
if (!options.built) for (const name of browsersUsed) await buildKeepsake(name);
await buildBaseline();
const { claimsPerTurn, ...stocks } = await prepare(texts, plan);

const figures: Figure[] = [];
const scratch = await mkdtemp(join(tmpdir(), 'keepsake-bench-'));
const { rig, sites } = await launchOnSites(browser);
try {
  const ours = new Ours(rig, stocks.ours);
  const baseline = new Baseline(await rig.installOther(BASELINE), stocks.baseline);
  const bench: Bench = { browser, rig, sites, ours, baseline, plan, texts, claimsPerTurn, scratch };
  console.log(`${await rig.browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  await ours.restart();
  for (const name of names) {
    console.error(`${name}, at ${Math.round(process.uptime())} s`);
    try {
      for await (const figure of MEASURES[name]!(bench)) console.log(lineOf(figures[figures.push(figure) - 1]!));
    } catch (error) {
      // The other figures are still worth having.
      console.error(error);
      process.exitCode = 1;
      ours.changed();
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
