import { range } from 'es-toolkit';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Measure } from '../bench';
import { describePair, medians } from '../figures';
import { sizeLabel } from '../plan';
import { NEW_CHAT } from '../sides';
import { importFile } from './import';

const statement = (number: number): string => `I keep my jam jars on shelf ${number}`;

/** The worst case for linking: every memory is close to every other. A list of them is imported, and then more are said. */
export const similarMemories: Measure = async function* (bench) {
  const { rig, ours, plan, scratch } = bench;
  const costs: number[] = [];
  const counts = [plan.largest / 200, plan.largest / 20];
  for (const count of counts) {
    const path = join(scratch, 'memories.txt');
    await writeFile(path, range(count).map(statement).join('\n'));
    await ours.fill({});
    await ours.loadModels();
    const [, ms] = await importFile(bench, path, () => ours.waitUntilLearned());
    const { activeCount } = await rig.ask('overview', {});
    if (activeCount !== count) throw new Error(`${count} lines gave ${activeCount} memories.`);
    costs.push(ms! / count);
    yield { key: `similarImport${sizeLabel(count)}Ms`, value: ms! / count, detail: 'for each line, until linked' };
    const [message] = await medians(
      plan.few,
      async (round) => (await ours.script.learn(NEW_CHAT, [{ role: 'user', text: statement(count + round) }])).ms,
    );
    yield { key: `similarMessage${sizeLabel(count)}Ms`, value: message!, detail: 'one more, said in a chat' };
  }
  const detail = describePair([sizeLabel(counts[0]!), sizeLabel(counts[1]!)], costs, 'ms');
  yield { key: 'similarGrowth', value: costs[1]! / costs[0]!, detail };
};
