import { range } from 'es-toolkit';
import { fillWithHistory, type Measure } from '../bench';
import { medians, ratio } from '../figures';
import { heldMegabytes, peakMegabytes } from '../process-memory';
import { sizeLabel } from '../plan';
import { NEW_CHAT } from '../sides';
import { nth } from '../texts';

const RESULTS = 20;

export const search: Measure = async function* (bench) {
  const { ours, baseline, plan, texts, claimsPerTurn } = bench;
  const turns = plan.largest;
  await fillWithHistory(bench, turns);
  await baseline.fill({ turns });
  const first = await ours.script.search(texts.queries.at(-1)!, RESULTS);
  yield { key: `firstSearch${sizeLabel(turns)}Ms`, value: first, detail: 'with the index and the model still to load' };
  const times = await medians(
    2 * plan.few - 1,
    (round) => ours.script.search(nth(texts.queries, round), RESULTS),
    (round) => baseline.script.time({ query: nth(texts.queries, round), count: RESULTS }),
  );
  yield ratio(`search${sizeLabel(turns)}`, times, 'ms');
  const megabytes = [await ours.script.storedBytes(), await baseline.script.storedBytes()].map((bytes) => bytes / 1e6);
  yield ratio('bytes', megabytes, 'MB', `${turns} turns, and ours with ${Math.round(turns * claimsPerTurn)} memories`);
};

export const memory: Measure = async function* (bench) {
  const { ours, plan, texts } = bench;
  await fillWithHistory(bench, plan.largest);
  await ours.restart();
  const value = await peakMegabytes(bench, async () => {
    for (const round of range(plan.many)) {
      await ours.script.recall(NEW_CHAT, nth(texts.drafts, round));
      await ours.script.search(nth(texts.queries, round), RESULTS);
      await ours.script.learn(NEW_CHAT, nth(texts.chats, round).turns.slice(0, 2));
    }
    await ours.waitUntilLearned();
  });
  if (!value) return;
  yield { key: `memory${sizeLabel(plan.largest)}MB`, value, detail: 'peak while recalling, searching and learning' };
  yield {
    key: `memoryHeld${sizeLabel(plan.largest)}MB`,
    value: (await heldMegabytes(bench))!,
    detail: 'after a garbage collection in the background',
  };
};
