import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { delay, median } from 'es-toolkit';
import { until, type Rig } from '../../../test/harness';
import { joinSyncing, launchComputer, memoriesIn, startSyncing, upToDate } from '../../../test/harness/sync';
import type { Measure } from '../bench';

/** A random delay, so that the files arrive at any moment between two scans of the folder. */
const SPREAD_MS = 1500;

/** From when the files of a new memory reach the folder until the browser lists it. The other browser wrote them. */
export const syncArrival: Measure = async function* ({ browser, plan, scratch }) {
  const [from, to] = [join(scratch, 'from'), join(scratch, 'to')];
  const copyFiles = (): void =>
    cpSync(from, to, { recursive: true, force: false, filter: (name) => !name.endsWith('.tmp') });
  const rigs: Rig[] = [];
  try {
    for (const name of [browser === 'firefox' ? 'chromium' : 'firefox', browser] as const)
      rigs.push(await launchComputer(name));
    const [sender, receiver] = rigs as [Rig, Rig];
    mkdirSync(from);
    const code = await startSyncing(sender, from);
    copyFiles();
    await joinSyncing(receiver, to, code);

    const times: number[] = [];
    for (let round = 0; round < 2 * plan.few; round++) {
      const text = `Shelf ${round} holds the books of volume ${round}`;
      await sender.ask('addMemory', { text });
      await upToDate(sender);
      await delay(Math.random() * SPREAD_MS);
      copyFiles();
      const start = performance.now();
      await until('the memory to arrive', async () => (await memoriesIn(receiver)).includes(text));
      times.push(performance.now() - start);
    }
    const detail = `the slowest of ${times.length}; median ${Math.round(median(times))} ms`;
    yield { key: 'syncArrivalMs', value: Math.max(...times), detail };
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
};
