import { median, range } from 'es-toolkit';
import { plannedSizes, type Measure } from '../bench';
import { describePair, medians } from '../figures';
import { sizeLabel } from '../plan';
import { NEW_CHAT } from '../sides';
import { messagesIn, nth, proseOf } from '../texts';

const PASTE_CHARACTERS = 200_000;
const REPLY = { role: 'assistant', text: 'Noted.' } as const;

export const distilling: Measure = async function* ({ ours, plan, texts }) {
  await ours.fill({ memories: Math.min(10_000, plan.largest) });
  ours.markChanged();
  const messages = messagesIn(texts.chats);
  const paste = proseOf(texts.chats, PASTE_CHARACTERS);
  async function learn(text: string): Promise<number> {
    const { ms } = await ours.script.learn(NEW_CHAT, [{ role: 'user', text }, REPLY]);
    await ours.waitUntilLearned();
    return ms;
  }
  const [ordinary, pasted] = await medians(
    2 * plan.few + 1,
    (round) => learn(nth(messages, round)),
    (round) =>
      learn(`${nth(messages, round + plan.many)}\n\n${paste.slice(round * 1000)}${paste.slice(0, round * 1000)}`),
  );
  yield { key: 'distilMs', value: ordinary! };
  yield { key: 'distilPasteMs', value: pasted!, detail: 'a message with 200 KB of prose pasted in' };
};

export const newClaim: Measure = async function* ({ ours, plan, texts }) {
  const sizes = plannedSizes(plan, 1000, 100_000);
  const costs: number[] = [];
  for (const memories of sizes) {
    await ours.fill({ memories });
    ours.markChanged();
    const times: number[] = [];
    // No store is filled with the texts at the end of the list.
    for (const round of range(plan.many)) {
      const { ms, claims } = await ours.script.learn(NEW_CHAT, [
        { role: 'user', text: texts.memories.at(-1 - round)! },
        REPLY,
      ]);
      if (claims === 1) times.push(ms);
      await ours.waitUntilLearned();
    }
    costs.push(median(times));
    yield {
      key: `newClaim${sizeLabel(memories)}Ms`,
      value: costs.at(-1)!,
      detail: `${times.length} messages that gave one claim`,
    };
  }
  if (costs[1])
    yield { key: 'newClaimGrowth', value: costs[1] / costs[0]!, detail: describePair(['1k', '100k'], costs, 'ms') };
};
