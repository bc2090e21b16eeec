import { median } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportedChat, type PlainChat } from '../../claude-export';
import type { Bench, Measure } from '../bench';
import { describePair } from '../figures';
import { peakMegabytes } from '../process-memory';
import { peakHeapMegabytes } from '../heap';
import { draftsWithBlock, openWatchedChat, timeSend, type TimedSend } from '../sending';
import { NEW_CHAT } from '../sides';
import { nth } from '../texts';
import { importFile, countTurns, writeExport } from './import';

const BYTES_PER_PLANNED_TURN = 10_000;
const BETWEEN_SENDS_MS = 4000;
/** Too short to prefetch the block, so that every send has to wait for the busy engine. */
const SHORT_PAUSE_MS = 50;

/** Repeats the chats until their JSON has this many bytes. */
function chatsOfSize(chats: PlainChat[], bytes: number): PlainChat[] {
  const taken: PlainChat[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(JSON.stringify(exportedChat(taken.at(-1)!))))
    taken.push({ ...nth(chats, taken.length), id: crypto.randomUUID() });
  return taken;
}

async function importWhileSending(
  bench: Bench,
  path: string,
): Promise<{ ms: number; peak?: number; heap?: number; sends: TimedSend[] }> {
  const { rig, ours, plan } = bench;
  await ours.fill({ memories: 1000 });
  await ours.restart();
  const drafts = await draftsWithBlock(bench, NEW_CHAT, plan.many);
  const tab = await openWatchedChat(rig);
  const sends: TimedSend[] = [];
  let ms = 0;
  async function keepSending(): Promise<void> {
    for (await sleep(BETWEEN_SENDS_MS); ms === 0; await sleep(BETWEEN_SENDS_MS))
      sends.push(await timeSend(tab, rig.site, nth(drafts, sends.length), { pauseMs: SHORT_PAUSE_MS }));
  }
  let heap: number | undefined;
  const peak = await peakMegabytes(bench, async () => {
    const imported = importFile(bench, path).then(([searchable]) => (ms = searchable!));
    [heap] = await Promise.all([peakHeapMegabytes(bench, imported), keepSending()]);
  });
  await tab.page.close();
  return { ms, peak, heap, sends };
}

/** Imports 100 MB and then 1 GB, each until it is searchable, while messages are sent in a chat. */
export const largeImport: Measure = async function* (bench) {
  const largest = bench.plan.largest * BYTES_PER_PLANNED_TURN;
  const rates: number[] = [];
  for (const bytes of [largest / 10, largest]) {
    const [name, chats] = [`${bytes / 1e6}MB`, chatsOfSize(bench.texts.chats, bytes)];
    const { ms, peak, heap, sends } = await importWhileSending(bench, await writeExport(bench, chats));
    rates.push(bytes / ms / 1000);
    yield { key: `import${name}Seconds`, value: ms / 1000, detail: `${countTurns(chats)} turns` };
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
  yield { key: 'importGrowth', value: rates[0]! / rates[1]!, detail: describePair(['small', 'large'], rates, 'MB/s') };
  await bench.ours.fill({});
};
