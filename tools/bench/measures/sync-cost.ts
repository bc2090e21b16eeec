// What sync costs one browser, with the real companion and a folder on this disk.
import { mkdir, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { delay, median, range, sum } from 'es-toolkit';
import type { Rig } from '../../../test/harness';
import { launchComputer } from '../../../test/harness/sync';
import { fillWithHistory, type Measure } from '../bench';
import { sizeLabel } from '../plan';
import { NEW_CHAT } from '../sides';
import { nth } from '../texts';
import { timed } from '../timed';

/** Long enough for several scans of the folder. */
const IDLE_MS = 5000;

async function sizesIn(folder: string): Promise<Map<string, number>> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.ksync'));
  return new Map(await Promise.all(names.map(async (name) => [name, (await stat(join(folder, name))).size] as const)));
}

/** No file is ever overwritten, so the new ones are what was written. */
async function bytesWritten(folder: string, work: () => Promise<unknown>): Promise<number> {
  const before = await sizesIn(folder);
  await work();
  return sum([...(await sizesIn(folder))].flatMap(([name, size]) => (before.has(name) ? [] : size)));
}

/** Repeats `meanwhile` until sync is idle. A first sync takes longer than the tests' `until` waits. */
async function untilSynced(rig: Rig, meanwhile = async (): Promise<unknown> => undefined): Promise<void> {
  for (; ; await delay(250)) {
    const { isBusy, trouble } = (await rig.ask('syncStatus', {}))!;
    if (trouble) throw new Error(`Sync is in trouble: ${trouble}.`);
    if (!isBusy) return;
    await meanwhile();
  }
}

/** Joining takes minutes for 10,000 turns, so the stores are smaller than in the other measures. */
export const syncCost: Measure = async function* (bench) {
  const { browser, plan, texts, scratch } = bench;
  const rig = await launchComputer(browser);
  try {
    const ours = bench.ours.inBrowser(rig);
    await ours.restart();
    for (const turns of [plan.largest / 100, plan.largest / 10]) {
      const [size, path] = [sizeLabel(turns), join(scratch, `sync-${turns}`)];
      await mkdir(path);
      await fillWithHistory({ ...bench, ours }, turns);
      await rig.connectionIs('connected');
      const recalls: number[] = [];
      const recall = async (): Promise<number> => ours.script.recall(NEW_CHAT, nth(texts.drafts, recalls.length));
      await recall();
      const outMs = await timed(async () => {
        await rig.ask('startSync', { path, name: 'first', travels: { chats: true, sent: true } });
        await untilSynced(rig, async () => recalls.push(await recall()));
      });
      const megabytes = Math.round(sum([...(await sizesIn(path)).values()]) / 1e6);
      yield { key: `syncOut${size}Seconds`, value: outMs / 1000, detail: `${megabytes} MB in the folder` };
      const detail = `the slowest of ${recalls.length} during that; median ${Math.round(median(recalls))} ms`;
      yield { key: `syncRecall${size}Ms`, value: Math.max(...recalls), detail };
      yield { key: `syncIdle${size}Bytes`, value: await bytesWritten(path, () => delay(IDLE_MS)) };

      const [messages, written] = [texts.chats.flatMap((chat) => chat.turns), [] as number[]];
      for (const round of range(plan.few)) {
        const chatTurns = range(2 * round + 2).map((i) => ({ ...nth(messages, i), id: `turn-${i}`, at: Date.now() }));
        const chat = {
          place: { ...NEW_CHAT, chatId: 'synced' },
          url: 'https://claude.ai/chat/synced',
          title: 'Synced',
        };
        written.push(
          await bytesWritten(path, async () => {
            await rig.ask('capture', { ...chat, turns: chatTurns, from: 'tree', seenAt: Date.now() });
            await ours.waitUntilLearned();
            await untilSynced(rig);
          }),
        );
      }
      yield { key: `syncMessage${size}KB`, value: median(written) / 1000, detail: 'a message and its reply' };

      const countChats = async (): Promise<number> => (await rig.ask('listChats', { offset: 0, limit: 1 })).total;
      const [chats, { code }] = [await countChats(), (await rig.ask('syncStatus', {}))!];
      await ours.fill({});
      await rig.connectionIs('connected');
      const inMs = await timed(async () => {
        await rig.ask('joinSync', { path, name: 'second', code });
        await untilSynced(rig);
      });
      if ((await countChats()) !== chats) throw new Error('The sync lost chats.');
      yield { key: `syncIn${size}Seconds`, value: inMs / 1000, detail: 'into an empty store' };
    }
  } finally {
    await rig.close();
  }
};
