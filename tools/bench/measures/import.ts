import { sum, sumBy } from 'es-toolkit';
import { join } from 'node:path';
import { Screen } from '../../../test/harness/screen';
import { writeClaudeExport, type PlainChat } from '../../claude-export';
import type { Bench, Measure } from '../bench';
import { interleaved, ratio } from '../figures';
import { NEW_CHAT } from '../sides';
import { chatsWith } from '../texts';
import { timed } from '../timed';

const PARTS = 3;
const SLOW = { timeout: 0 };

export const turnsIn = (chats: PlainChat[]): number => sumBy(chats, ({ turns }) => turns.length);

export async function writeExport({ scratch }: Bench, chats: PlainChat[]): Promise<string> {
  const path = join(scratch, 'export.zip');
  await writeClaudeExport(path, chats);
  return path;
}

export const timeImport = async (bench: Bench, chats: PlainChat[], rest?: () => Promise<void>): Promise<number[]> =>
  importExport(bench, await writeExport(bench, chats), rest);

/** From choosing the zip in the library until it says that the chats are in, and then until `rest` has ended. */
export async function importExport({ rig, ours }: Bench, path: string, rest?: () => Promise<void>): Promise<number[]> {
  const library = await Screen.inTab(rig, 'library.html#import');
  const { page } = library;
  const input = await page.waitForSelector('input[name=export]');
  ours.changed();
  const searchable = await timed(async () => {
    await input!.uploadFile(path);
    await page.waitForSelector('.importer .checklist', SLOW);
    await page.$eval('.importer button.primary', (button) => button.click());
    await page.waitForSelector('.import-status[role=status]', SLOW);
  });
  const done = searchable + (rest ? await timed(rest) : 0);
  const [record] = await rig.ask('listImports', {});
  if (!record?.isFinished || record.turns === 0) throw new Error(`The import failed: ${await library.text('main')}`);
  await library.close();
  return [searchable, done];
}

export const importing: Measure = async function* (bench) {
  const { ours, baseline, plan, texts } = bench;
  const parts: PlainChat[][] = [];
  while (parts.length < PARTS) parts.push(chatsWith(texts.chats, plan.importedTurns, parts.flat().length));
  await ours.holding({});
  await baseline.holding({});
  // Neither side is timed while it loads its model.
  await baseline.does.time({ query: 'Load the model', count: 1 });
  await ours.does.learn(NEW_CHAT, [{ role: 'user', text: 'Load the model' }]);
  await ours.caughtUp();
  const searchable: number[] = [];
  const seconds = (times: number[]): number => sum(times) / 1000;
  const [done, theirs] = await interleaved(PARTS, [
    async (part) => {
      const [first, last] = await timeImport(bench, parts[part]!, () => ours.caughtUp());
      searchable.push(first!);
      return last!;
    },
    (part) => baseline.does.time({ chats: parts[part]! }),
  ]);
  const sample = `both on the same sample of ${turnsIn(parts.flat())} turns`;
  yield ratio('importSearchable', [searchable, theirs!].map(seconds), 's', sample);
  yield ratio('importDone', [done!, theirs!].map(seconds), 's', sample);

  await ours.holding({});
  const whole = chatsWith(texts.chats, Math.min(turnsIn(texts.chats), plan.largest));
  const [ms] = await timeImport(bench, whole);
  yield { key: 'importWholeSeconds', value: ms! / 1000, detail: `${turnsIn(whole)} turns until searchable` };
  await ours.holding({});
};
