import { sum, sumBy } from 'es-toolkit';
import { join } from 'node:path';
import { Screen } from '../../../test/harness/screen';
import { writeClaudeExport, type PlainChat } from '../../claude-export';
import type { Bench, Measure } from '../bench';
import { interleaved, ratio } from '../figures';
import { sizeLabel } from '../plan';
import { chatsWith } from '../texts';
import { timed } from '../timed';

const PARTS = 3;
const STORED_CLAIMS = 5000;
const NO_TIMEOUT = { timeout: 0 };

/** A claim is compared only with earlier claims, so the sample is dated after everything that a store is filled with. */
const recently = (chat: PlainChat, number: number): PlainChat => ({
  ...chat,
  at: new Date(Date.now() - 3_600_000 + number * 60_000).toISOString(),
});

export const countTurns = (chats: PlainChat[]): number => sumBy(chats, ({ turns }) => turns.length);

export async function writeExport({ scratch }: Bench, chats: PlainChat[]): Promise<string> {
  const path = join(scratch, 'export.zip');
  await writeClaudeExport(path, chats);
  return path;
}

export const timeImport = async (bench: Bench, chats: PlainChat[], finish?: () => Promise<void>): Promise<number[]> =>
  importFile(bench, await writeExport(bench, chats), finish);

/** From choosing the file in the library until the chats are searchable, and until `finish` has ended. */
export async function importFile({ rig, ours }: Bench, path: string, finish?: () => Promise<void>): Promise<number[]> {
  const library = await Screen.inTab(rig, 'library.html#import');
  const { page } = library;
  const input = await page.waitForSelector('input[name=export]');
  ours.markChanged();
  const searchable = await timed(async () => {
    await input!.uploadFile(path);
    await page.waitForSelector('.importer .checklist', NO_TIMEOUT);
    await page.$eval('.importer button.primary', (button) => button.click());
    await page.waitForSelector('.import-status[role=status]', NO_TIMEOUT);
  });
  const done = searchable + (finish ? await timed(finish) : 0);
  const [record] = await rig.ask('listImports', {});
  if (!record?.isFinished || record.turns + record.statements === 0)
    throw new Error(`The import failed: ${await library.text('main')}`);
  await library.close();
  return [searchable, done];
}

export const importing: Measure = async function* (bench) {
  const { ours, baseline, plan, texts } = bench;
  const parts: PlainChat[][] = [];
  while (parts.length < PARTS) {
    const first = parts.flat().length;
    parts.push(chatsWith(texts.chats, plan.importedTurns, first).map((chat, i) => recently(chat, first + i)));
  }
  const importPart = (part: number): Promise<number[]> =>
    timeImport(bench, parts[part]!, () => ours.waitUntilLearned());
  await ours.fill({});
  await ours.loadModels();
  await baseline.fill({});
  await baseline.script.time({ query: 'Load the model', count: 1 });
  const searchable: number[] = [];
  const seconds = (times: number[]): number => sum(times) / 1000;
  const [done, theirs] = await interleaved(PARTS, [
    async (part) => {
      const [first, last] = await importPart(part);
      searchable.push(first!);
      return last!;
    },
    (part) => baseline.script.time({ chats: parts[part]! }),
  ]);
  const sample = `both on the same sample of ${countTurns(parts.flat())} turns`;
  yield ratio('importSearchable', [searchable, theirs!].map(seconds), 's', sample);
  yield ratio('importDone', [done!, theirs!].map(seconds), 's', sample);

  // The baseline compares nothing with what it has stored, so its times from above still hold.
  const memories = Math.min(STORED_CLAIMS, plan.largest);
  await ours.fill({ memories });
  await ours.loadModels();
  const doneInFullStore: number[] = [];
  for (const part of parts.keys()) doneInFullStore.push((await importPart(part))[1]!);
  const detail = `the same sample, into a store of ${memories} claims`;
  yield ratio(`importDone${sizeLabel(memories)}`, [doneInFullStore, theirs!].map(seconds), 's', detail);

  await ours.fill({});
  const whole = chatsWith(texts.chats, Math.min(countTurns(texts.chats), plan.largest));
  const [ms] = await timeImport(bench, whole);
  yield { key: 'importWholeSeconds', value: ms! / 1000, detail: `${countTurns(whole)} turns until searchable` };
  await ours.fill({});
};
