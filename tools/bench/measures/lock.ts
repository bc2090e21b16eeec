import { median } from 'es-toolkit';
import type { Bench, Measure } from '../bench';
import { describePair, interleaved, medians, type Figure } from '../figures';
import { NEW_CHAT } from '../sides';
import { chatsWith, nth } from '../texts';
import { timeImport } from './import';

const PASSPHRASE = 'only for the benchmark';

async function costOfLock(
  key: string,
  { rig, plan }: Bench,
  fill: () => Promise<void>,
  work: () => Promise<number>,
): Promise<Figure> {
  const results = await interleaved(plan.few, [
    () => fill().then(work),
    async () => {
      await fill();
      await rig.ask('changePassphrase', { next: PASSPHRASE });
      const ms = await work();
      await rig.ask('changePassphrase', { current: PASSPHRASE });
      return ms;
    },
  ]);
  const [plain, locked] = results.map((times) => median(times)) as [number, number];
  return { key, value: 100 * (locked / plain - 1), detail: describePair(['without', 'with'], [plain, locked], 'ms') };
}

export const lock: Measure = async function* (bench) {
  const { ours, plan, texts } = bench;
  const size = Math.min(10_000, plan.largest);
  yield costOfLock(
    'lockOnRecallPercent',
    bench,
    () => ours.fill({ memories: size }),
    async () => (await medians(plan.many, (round) => ours.script.recall(NEW_CHAT, nth(texts.drafts, round))))[0]!,
  );
  // Timed until searchable, which is the worst case. After that, nearly all the time is the model's.
  const chats = chatsWith(texts.chats, size / 5);
  yield costOfLock(
    'lockOnImportPercent',
    bench,
    () => ours.fill({}),
    async () => (await timeImport(bench, chats))[0]!,
  );
  await ours.fill({});
};
