import { range } from 'es-toolkit';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBlocks } from '../../../src/text/block';
import { launch, type ChatTab } from '../../../test/harness';
import { buildFolder } from '../../../test/harness/build-folder';
import { claudeStandIn } from '../../../test/stand-in/claude';
import type { StandIn } from '../../../test/stand-in/stand-in';
import type { Bench, Measure } from '../bench';
import { targetOf } from '../build';
import { both, medians } from '../figures';
import { NEW_CHAT } from '../sides';
import { messagesIn, nth } from '../texts';

/** Between the last letter and Enter, in which the block is fetched. */
const PAUSE_MS = 500;
const KEY_MS = 25;
const EARLIER_EXCHANGES = 100;

/** Enter is timed in the page, by a listener that is there before ours, and so is the request that it leads to. */
const WATCH_SEND = `{
  const send = fetch;
  window.fetch = (url, options) => (url === '/rpc/send' && (window.sentAt = performance.now()), send(url, options));
  addEventListener('keydown', (event) => (window.pressedAt = event.timeStamp), true);
}`;

async function timeSend(tab: ChatTab, site: StandIn, draft: string, hasBlock: boolean): Promise<number> {
  await tab.page.bringToFront();
  await tab.page.goto(`https://${site.host}${site.newChatPath}`);
  await tab.ready();
  await tab.type(draft);
  await sleep(PAUSE_MS);
  if (findBlocks(await tab.send()).length > 0 !== hasBlock) throw new Error(`"${draft}" was sent without its block.`);
  return (await tab.page.evaluate('sentAt - pressedAt')) as number;
}

async function draftsWithBlock({ rig, texts }: Bench, count: number): Promise<string[]> {
  const found: string[] = [];
  for (const draft of texts.drafts) {
    const { items } = await rig.ask('recall', { place: NEW_CHAT, draft, patienceMs: 30_000 });
    if (items.some(({ ask }) => !ask) && found.push(draft) === count) break;
  }
  return found;
}

export const send: Measure = async function* (bench) {
  const { browser, rig, ours, plan } = bench;
  await ours.holding({ memories: Math.min(10_000, plan.largest) });
  ours.changed();
  const rounds = 3 * plan.few;
  const drafts = await draftsWithBlock(bench, rounds + 1);
  const bare = await launch(browser, await claudeStandIn(), { installed: false });
  try {
    const [withUs, without] = [await rig.openChat(), await bare.openChat()];
    for (const { page } of [withUs, without]) await page.evaluateOnNewDocument(WATCH_SEND);
    const times = await medians(
      rounds,
      (round) => timeSend(withUs, rig.site, nth(drafts, round), true),
      (round) => timeSend(without, bare.site, nth(drafts, round), false),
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
