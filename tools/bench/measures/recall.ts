import { plannedSizes, type Measure } from '../bench';
import { medians, ratio } from '../figures';
import { sizeLabel } from '../plan';
import { NEW_CHAT } from '../sides';
import { messagesIn, nth } from '../texts';

/** How many results the baseline adds to a message. */
const BASELINE_ITEMS = 3;

export const recall: Measure = async function* ({ ours, baseline, plan, texts }) {
  for (const memories of plannedSizes(plan, 1000, 10_000, 100_000)) {
    await ours.fill({ memories });
    await baseline.fill({ memories });
    const compare = (drafts: string[], rounds: number): Promise<number[]> =>
      medians(
        rounds,
        (round) => ours.script.recall(NEW_CHAT, nth(drafts, round)),
        (round) => baseline.script.time({ query: nth(drafts, round), count: BASELINE_ITEMS }),
      );
    yield ratio(
      `recall${sizeLabel(memories)}`,
      await compare(texts.drafts, memories > 10_000 ? 2 * plan.few + 1 : plan.many),
      'ms',
    );
    if (memories > 10_000) continue;
    const long = await compare(messagesIn(texts.chats), plan.many);
    yield ratio(`recallLong${sizeLabel(memories)}`, long, 'ms', 'whole messages from the chats as drafts');
  }
};

export const coldStart: Measure = async function* ({ ours, baseline, plan, texts }) {
  const memories = Math.min(10_000, plan.largest);
  await ours.fill({ memories });
  await baseline.fill({ memories });
  const times = await medians(
    plan.few,
    async (round) => {
      await ours.sleep();
      return ours.script.greetAndRecall(NEW_CHAT, nth(texts.drafts, round));
    },
    async (round) => {
      await baseline.sleep();
      return baseline.script.time({ query: nth(texts.drafts, round), count: BASELINE_ITEMS });
    },
  );
  yield ratio('coldStart', times, 'ms', `${sizeLabel(memories)} memories`);
};
