import { median } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportedChat, type PlainChat } from '../../claude-export';
import type { Bench, Measure } from '../bench';
import { both } from '../figures';
import { peakMegabytes } from '../footprint';
import { peakHeapMegabytes } from '../heap';
import { draftsWithBlock, openWatchedChat, timeSend } from '../sending';
import { NEW_CHAT } from '../sides';
import { nth } from '../texts';
import { importExport, turnsIn, writeExport } from './import';

const BYTES_A_PLANNED_TURN = 10_000;
const BETWEEN_SENDS_MS = 4000;
/** Too short for the block to have been fetched, so that every send has to wait for the busy engine. */
const HASTY_MS = 50;

/** The chats, round and round, until their JSON has so many bytes. */
function chatsOfSize(chats: PlainChat[], bytes: number): PlainChat[] {
  const taken: PlainChat[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(JSON.stringify(exportedChat(taken.at(-1)!))))
    taken.push({ ...nth(chats, taken.length), id: crypto.randomUUID() });
  return taken;
}

type Send = Awaited<ReturnType<typeof timeSend>>;

async function importWhileSending(
  bench: Bench,
  path: string,
): Promise<{ ms: number; peak?: number; heap?: number; sends: Send[] }> {
  const { rig, ours, plan } = bench;
  await ours.holding({ memories: 1000 });
  await ours.restart();
  const drafts = await draftsWithBlock(bench, NEW_CHAT, plan.many);
  const tab = await openWatchedChat(rig);
  const sends: Send[] = [];
  let ms = 0;
  async function keepSending(): Promise<void> {
    for (await sleep(BETWEEN_SENDS_MS); ms === 0; await sleep(BETWEEN_SENDS_MS))
      sends.push(await timeSend(tab, rig.site, nth(drafts, sends.length), HASTY_MS));
  }
  let heap: number | undefined;
  const peak = await peakMegabytes(bench, async () => {
    const imported = importExport(bench, path).then(([searchable]) => (ms = searchable!));
    [heap] = await Promise.all([peakHeapMegabytes(bench, imported), keepSending()]);
  });
  await tab.page.close();
  return { ms, peak, heap, sends };
}

/** An export of 1 GB and one of a tenth of that, each until it is searchable, while a chat is in use. */
export const largeImport: Measure = async function* (bench) {
  const largest = bench.plan.largest * BYTES_A_PLANNED_TURN;
  const rates: number[] = [];
  for (const bytes of [largest / 10, largest]) {
    const [name, chats] = [`${bytes / 1e6}MB`, chatsOfSize(bench.texts.chats, bytes)];
    const { ms, peak, heap, sends } = await importWhileSending(bench, await writeExport(bench, chats));
    rates.push(bytes / ms / 1000);
    yield { key: `import${name}Seconds`, value: ms / 1000, detail: `${turnsIn(chats)} turns` };
    if (heap) yield { key: `import${name}HeapMB`, value: heap, detail: 'the background, the library and its worker' };
    if (peak) yield { key: `import${name}PeakMB`, value: peak, detail: 'the whole extension, with its models' };
    if (sends.length === 0) continue;
    const [times, withBlock] = [sends.map((send) => send.ms), sends.filter(({ hasBlock }) => hasBlock)];
    yield {
      key: `import${name}SendMs`,
      value: Math.max(...times),
      detail: `the slowest of ${sends.length}; median ${Math.round(median(times))} ms; ${withBlock.length} had their block`,
    };
  }
  yield { key: 'importGrowth', value: rates[0]! / rates[1]!, detail: both(['small', 'large'], rates, 'MB/s') };
  await bench.ours.holding({});
};
