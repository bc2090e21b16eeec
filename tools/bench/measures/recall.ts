import { within, type Measure } from '../bench';
import { medians, ratio } from '../figures';
import { nameOf } from '../plan';
import { NEW_CHAT } from '../sides';
import { messagesIn, nth } from '../texts';

/** What the baseline puts into its block. */
const BASELINE_ITEMS = 3;

export const recall: Measure = async function* ({ ours, baseline, plan, texts }) {
  for (const memories of within(plan, 1000, 10_000, 100_000)) {
    await ours.holding({ memories, mentions: memories / 2 });
    await baseline.holding({ memories });
    const compare = (drafts: string[], rounds: number): Promise<number[]> =>
      medians(
        rounds,
        (round) => ours.does.recall(NEW_CHAT, nth(drafts, round)),
        (round) => baseline.does.time({ query: nth(drafts, round), count: BASELINE_ITEMS }),
      );
    yield ratio(
      `recall${nameOf(memories)}`,
      await compare(texts.drafts, memories > 10_000 ? 2 * plan.few + 1 : plan.many),
      'ms',
    );
    if (memories > 10_000) continue;
    const long = await compare(messagesIn(texts.chats), plan.many);
    yield ratio(`recallLong${nameOf(memories)}`, long, 'ms', 'whole messages from the chats as drafts');
  }
};

export const coldStart: Measure = async function* ({ ours, baseline, plan, texts }) {
  const memories = Math.min(10_000, plan.largest);
  await ours.holding({ memories });
  await baseline.holding({ memories });
  const times = await medians(
    plan.few,
    async (round) => {
      await ours.sleep();
      return ours.does.greetAndRecall(NEW_CHAT, nth(texts.drafts, round));
    },
    async (round) => {
      await baseline.sleep();
      return baseline.does.time({ query: nth(texts.drafts, round), count: BASELINE_ITEMS });
    },
  );
  yield ratio('coldStart', times, 'ms', `${nameOf(memories)} memories`);
};
