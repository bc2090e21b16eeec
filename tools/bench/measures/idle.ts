import { setTimeout as sleep } from 'node:timers/promises';
import type { Measure } from '../bench';
import { nth } from '../texts';
import { timed } from '../timed';

const GIVE_UP_MS = 10 * 60_000;

/** A chat tab is used once and then left open. */
export const idle: Measure = async function* ({ rig, ours, texts }) {
  await ours.fill({ memories: 100 });
  ours.markChanged();
  // After the driver has stopped the background once, a debugger stays attached and keeps it awake.
  await ours.restart();
  const tab = await rig.openChat();
  await tab.say(nth(texts.drafts, 0));
  const ms = await timed(async () => {
    for (const deadline = Date.now() + GIVE_UP_MS; ; await sleep(2000)) {
      const running = await ours.script.running();
      if (running.length === 0) return;
      if (Date.now() > deadline) throw new Error(`Still running: ${running.join(', ')}.`);
    }
  });
  const detail = `until the background and the model have ended; alarms left: ${(await ours.script.alarms()).join(', ')}`;
  yield { key: 'idleSeconds', value: ms / 1000, detail };
  await tab.page.close();
};
