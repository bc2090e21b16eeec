import { range } from 'es-toolkit';
import { holdHistory, type Measure } from '../bench';
import { medians, ratio } from '../figures';
import { heldMegabytes, peakMegabytes } from '../footprint';
import { nameOf } from '../plan';
import { NEW_CHAT } from '../sides';
import { nth } from '../texts';

const RESULTS = 20;

export const search: Measure = async function* (bench) {
  const { ours, baseline, plan, texts, claimsPerTurn } = bench;
  const turns = plan.largest;
  await holdHistory(bench, turns);
  await baseline.holding({ turns });
  const first = await ours.does.search(texts.queries.at(-1)!, RESULTS);
  yield { key: `firstSearch${nameOf(turns)}Ms`, value: first, detail: 'with the index and the model still to load' };
  const times = await medians(
    2 * plan.few - 1,
    (round) => ours.does.search(nth(texts.queries, round), RESULTS),
    (round) => baseline.does.time({ query: nth(texts.queries, round), count: RESULTS }),
  );
  yield ratio(`search${nameOf(turns)}`, times, 'ms');
  const megabytes = [await ours.does.storedBytes(), await baseline.does.storedBytes()].map((bytes) => bytes / 1e6);
  yield ratio('bytes', megabytes, 'MB', `${turns} turns, and ours with ${Math.round(turns * claimsPerTurn)} memories`);
};

export const memory: Measure = async function* (bench) {
  const { ours, plan, texts } = bench;
  await holdHistory(bench, plan.largest);
  await ours.restart();
  const value = await peakMegabytes(bench, async () => {
    for (const round of range(plan.many)) {
      await ours.does.recall(NEW_CHAT, nth(texts.drafts, round));
      await ours.does.search(nth(texts.queries, round), RESULTS);
      await ours.does.learn(NEW_CHAT, nth(texts.chats, round).turns.slice(0, 2));
    }
    await ours.caughtUp();
  });
  if (!value) return;
  yield { key: `memory${nameOf(plan.largest)}MB`, value, detail: 'peak while recalling, searching and learning' };
  yield {
    key: `memoryHeld${nameOf(plan.largest)}MB`,
    value: (await heldMegabytes(bench))!,
    detail: 'the same without garbage',
  };
};
