import { range } from 'es-toolkit';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../../../test/harness';
import { buildFolder } from '../../../test/harness/build-folder';
import { claudeStandIn } from '../../../test/stand-in/claude';
import type { Bench, Measure } from '../bench';
import { targetOf } from '../build';
import { both, medians } from '../figures';
import { draftsWithBlock, openWatchedChat, PAUSE_MS, timeSend } from '../sending';
import { messagesIn, nth } from '../texts';

const KEY_MS = 25;
const EARLIER_EXCHANGES = 100;

export const send: Measure = async function* (bench) {
  const { browser, rig, ours, plan } = bench;
  await ours.holding({ memories: Math.min(10_000, plan.largest) });
  ours.changed();
  const rounds = 3 * plan.few;
  const drafts = await draftsWithBlock(bench, rounds + 1);
  const bare = await launch(browser, await claudeStandIn(), { installed: false });
  try {
    const [withUs, without] = [await openWatchedChat(rig), await openWatchedChat(bare)];
    const times = await medians(
      rounds,
      async (round) => {
        const { ms, hasBlock } = await timeSend(withUs, rig.site, nth(drafts, round));
        if (!hasBlock) throw new Error(`"${nth(drafts, round)}" was sent without its block.`);
        return ms;
      },
      async (round) => (await timeSend(without, bare.site, nth(drafts, round))).ms,
    );
    await withUs.page.close();
    yield { key: 'sendDelayMs', value: times[0]! - times[1]!, detail: both(['with', 'without'], times, 'ms') };
  } finally {
    await bare.close();
  }
};

async function countLongTasks(rig: Bench['rig'], { plan, texts }: Bench): Promise<number> {
  const tab = await rig.openChat(rig.site.seed(messagesIn(texts.chats).slice(0, EARLIER_EXCHANGES)));
  await sleep(PAUSE_MS);
  await tab.page.evaluate(`window.longTasks = 0;
    new PerformanceObserver((list) => (longTasks += list.getEntries().length)).observe({ type: 'longtask' })`);
  for (const round of range(plan.few)) {
    await tab.page.focus(rig.site.controls.editor);
    await tab.page.keyboard.type(nth(texts.drafts, round).replaceAll('\n', ' '), { delay: KEY_MS });
    await tab.send();
  }
  await sleep(PAUSE_MS);
  const count = (await tab.page.evaluate('longTasks')) as number;
  await tab.page.close();
  return count;
}

export const page: Measure = async function* (bench) {
  const { browser, rig, ours, plan } = bench;
  const { size } = await stat(join(buildFolder(targetOf(browser)), 'content-scripts/claude.js'));
  yield { key: 'contentScriptKB', value: size / 1000 };
  // Firefox does not report long tasks.
  if (browser === 'firefox') return;
  await ours.holding({ memories: Math.min(10_000, plan.largest) });
  ours.changed();
  const value = await countLongTasks(rig, bench);
  const bare = await launch(browser, await claudeStandIn(), { installed: false });
  const without = await countLongTasks(bare, bench).finally(bare.close);
  yield { key: 'longTasks', value, detail: `${plan.few} messages in a long chat; ${without} without the extension` };
};
