import { median } from 'es-toolkit';
import type { Bench, Measure } from '../bench';
import { both, interleaved, medians, type Figure } from '../figures';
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
  return { key, value: 100 * (locked / plain - 1), detail: both(['without', 'with'], [plain, locked], 'ms') };
}

export const lock: Measure = async function* (bench) {
  const { ours, plan, texts } = bench;
  const size = Math.min(10_000, plan.largest);
  yield costOfLock(
    'lockOnRecallPercent',
    bench,
    () => ours.holding({ memories: size }),
    async () => (await medians(plan.many, (round) => ours.does.recall(NEW_CHAT, nth(texts.drafts, round))))[0]!,
  );
  // Until searchable, which is the worst case: after that the model's time hides the rest.
  const chats = chatsWith(texts.chats, size / 5);
  yield costOfLock(
    'lockOnImportPercent',
    bench,
    () => ours.holding({}),
    async () => (await timeImport(bench, chats))[0]!,
  );
  await ours.holding({});
};
