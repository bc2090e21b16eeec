import { median, range } from 'es-toolkit';
import { within, type Measure } from '../bench';
import { both, medians } from '../figures';
import { nameOf } from '../plan';
import { NEW_CHAT } from '../sides';
import { messagesIn, nth } from '../texts';

const PASTE_CHARACTERS = 200_000;
const REPLY = { role: 'assistant', text: 'Noted.' } as const;

export const distilling: Measure = async function* ({ ours, plan, texts }) {
  await ours.holding({ memories: Math.min(10_000, plan.largest) });
  ours.changed();
  const messages = messagesIn(texts.chats);
  const prose = texts.chats.flatMap(({ turns }) => turns.map(({ text }) => text)).join('\n\n');
  const paste = ''.padEnd(PASTE_CHARACTERS, prose);
  async function learn(text: string): Promise<number> {
    const { ms } = await ours.does.learn(NEW_CHAT, [{ role: 'user', text }, REPLY]);
    await ours.caughtUp();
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
  const sizes = within(plan, 1000, 100_000);
  const costs: number[] = [];
  for (const memories of sizes) {
    await ours.holding({ memories });
    ours.changed();
    const times: number[] = [];
    // From the end of the list, which no store holds.
    for (const round of range(plan.many)) {
      const { ms, claims } = await ours.does.learn(NEW_CHAT, [
        { role: 'user', text: texts.memories.at(-1 - round)! },
        REPLY,
      ]);
      if (claims === 1) times.push(ms);
      await ours.caughtUp();
    }
    costs.push(median(times));
    yield {
      key: `newClaim${nameOf(memories)}Ms`,
      value: costs.at(-1)!,
      detail: `${times.length} messages that taught one claim`,
    };
  }
  if (costs[1]) yield { key: 'newClaimGrowth', value: costs[1] / costs[0]!, detail: both(['1k', '100k'], costs, 'ms') };
};
