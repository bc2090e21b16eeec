import { range } from 'es-toolkit';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../../../src/domain/protocol/page';
import { siteKey } from '../../../src/domain/scope';
import { SITES } from '../../../src/sites/catalogue';
import { hasHan } from '../../../src/text/language';
import { launch, until, type Rig } from '../../../test/harness';
import { buildFolder } from '../../../test/harness/build-folder';
import type { StandIn } from '../../../test/stand-in/stand-in';
import { createStandIns, type Bench, type Measure } from '../bench';
import { targetOf } from '../build';
import { describePair, medians, type Figure } from '../figures';
import { draftsWithBlock, openWatchedChat, PAUSE_MS, timeSend, type SendOptions } from '../sending';
import { NEW_CHAT } from '../sides';
import { messagesIn, nth } from '../texts';

const PINNED = 4;
const PASTE_CHARACTERS = 600_000;
/** The page needs longer to lay out a large paste. */
const PASTE_PAUSE_MS = 1500;
const KEY_MS = 25;
const EARLIER_EXCHANGES = 100;

/** One site, in the browser with Keepsake and in one without. */
interface Pair {
  newChat: Place;
  /** Goes into a figure's key. Empty for the default site. */
  name: string;
  withKeepsake: [Rig, StandIn];
  without: [Rig, StandIn];
}

/** Turns a site on, and lets the store's memories reach its account. */
async function linkSite({ rig }: Bench, site: StandIn, id: string): Promise<Place> {
  const accountIds = async (): Promise<string[]> => (await rig.ask('overview', {})).owners.map((owner) => owner.id);
  const known = await accountIds();
  await rig.turn(site, 'on');
  const tab = await rig.openChat(undefined, site);
  const other = await until('the account', async () => (await accountIds()).find((owner) => !known.includes(owner)));
  await rig.ask('linkAccounts', { owner: known[0]!, other });
  await tab.page.close();
  return { site: id, account: other.slice(siteKey(id, '').length), project: 'none' };
}

const onEverySite = (measure: (bench: Bench, pair: Pair) => AsyncGenerator<Figure>): Measure =>
  async function* (bench) {
    const { browser, rig, sites, ours, plan } = bench;
    const memories = Math.min(10_000, plan.largest);
    await ours.fill({ memories });
    ours.markChanged();
    const bareSites = await createStandIns();
    const bareRig = await launch(browser, bareSites[0]!, { alongside: bareSites.slice(1), installed: false });
    try {
      for (const [i, site] of sites.entries()) {
        const { id, name, isOptional } = SITES.find(({ host }) => host === site.host)!;
        const newChat = isOptional ? await linkSite(bench, site, id) : NEW_CHAT;
        const pair: Pair = {
          newChat,
          name: isOptional ? name : '',
          withKeepsake: [rig, site],
          without: [bareRig, bareSites[i]!],
        };
        yield* measure(bench, pair);
        if (isOptional) await rig.turn(site, 'off');
      }
    } finally {
      await bareRig.close();
    }
  };

/** The median time of a send with a block, less that of the same send without Keepsake. */
async function sendDelay(
  key: string,
  { withKeepsake, without }: Pair,
  drafts: string[],
  rounds: number,
  options?: SendOptions,
): Promise<Figure> {
  const [ourTab, bareTab] = [await openWatchedChat(...withKeepsake), await openWatchedChat(...without)];
  const times = await medians(
    rounds,
    async (round) => {
      const { ms, hasBlock } = await timeSend(ourTab, withKeepsake[1], nth(drafts, round), options);
      if (!hasBlock) throw new Error(`"${nth(drafts, round)}" was sent without its block.`);
      return ms;
    },
    async (round) => (await timeSend(bareTab, without[1], nth(drafts, round), options)).ms,
  );
  for (const { page } of [ourTab, bareTab]) await page.close();
  return { key, value: times[0]! - times[1]!, detail: describePair(['with', 'without'], times, 'ms') };
}

export const send = onEverySite(async function* (bench, pair) {
  const rounds = 3 * bench.plan.few;
  yield sendDelay(`sendDelay${pair.name}Ms`, pair, await draftsWithBlock(bench, pair.newChat, rounds + 1), rounds);
});

export const paste = onEverySite(async function* (bench, pair) {
  const { rig, ours, plan, texts } = bench;
  // Pinned memories go with every first message, so the block has the same lines whatever was pasted.
  const { rows } = await rig.ask('listMemories', { status: 'active', offset: 0, limit: PINNED });
  await rig.ask('markMemories', { ids: rows.map(({ id }) => id), mark: 'pin' });
  // English only, because Chromium takes many seconds to lay out a sent message with so much Chinese.
  const english = texts.memories.filter((text) => !hasHan(text)).join(' ');
  const lines = ''
    .padEnd(PASTE_CHARACTERS, english)
    .replace(/\s+/g, ' ')
    .match(/\S.{0,98}\S/gu)!;
  const options = { paste: lines.join('\n'), pauseMs: PASTE_PAUSE_MS };
  yield sendDelay(`pasteDelay${pair.name}Ms`, pair, ['Why?'], Math.ceil(plan.few / 2), options);
  await ours.waitUntilLearned();
});

async function countLongTasks({ plan, texts }: Bench, rig: Rig, site: StandIn): Promise<number> {
  const tab = await rig.openChat(site.seed(messagesIn(texts.chats).slice(0, EARLIER_EXCHANGES)), site);
  await sleep(PAUSE_MS);
  await tab.page.evaluate(`window.longTasks = 0;
    new PerformanceObserver((list) => (longTasks += list.getEntries().length)).observe({ type: 'longtask' })`);
  for (const round of range(plan.few)) {
    await tab.page.focus(site.controls.editor);
    await tab.page.keyboard.type(nth(texts.drafts, round).replaceAll('\n', ' '), { delay: KEY_MS });
    await tab.send();
  }
  await sleep(PAUSE_MS);
  const count = (await tab.page.evaluate('longTasks')) as number;
  await tab.page.close();
  return count;
}

export const page = onEverySite(async function* (bench, { newChat, name, withKeepsake, without }) {
  const { browser, ours, plan } = bench;
  const { size } = await stat(join(buildFolder(targetOf(browser)), `content-scripts/${newChat.site}.js`));
  yield { key: `contentScript${name}KB`, value: size / 1000 };
  // Firefox does not report long tasks.
  if (browser === 'firefox') return;
  const value = await countLongTasks(bench, ...withKeepsake);
  await ours.waitUntilLearned();
  const detail = `${plan.few} messages in a long chat; ${await countLongTasks(bench, ...without)} without the extension`;
  yield { key: `longTasks${name}`, value, detail };
});
