import { range } from 'es-toolkit';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../../../src/domain/protocol/page';
import { siteKey } from '../../../src/domain/scope';
import { SITES } from '../../../src/sites/catalogue';
import { until, type Rig } from '../../../test/harness';
import { buildFolder } from '../../../test/harness/build-folder';
import type { StandIn } from '../../../test/stand-in/stand-in';
import { launchOnSites, type Bench, type Measure } from '../bench';
import { targetOf } from '../build';
import { both, medians, type Figure } from '../figures';
import { draftsWithBlock, openWatchedChat, PAUSE_MS, timeSend } from '../sending';
import { NEW_CHAT } from '../sides';
import { messagesIn, nth } from '../texts';

const KEY_MS = 25;
const EARLIER_EXCHANGES = 100;

/** One site, in the browser with Keepsake and in one without. */
interface Pair {
  newChat: Place;
  /** Empty for the site that is on from the start. */
  name: string;
  withUs: [Rig, StandIn];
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
    await ours.holding({ memories, mentions: memories / 2 });
    ours.changed();
    const bare = await launchOnSites(browser, { installed: false });
    try {
      for (const [i, site] of sites.entries()) {
        const { id, name, isOptional } = SITES.find(({ host }) => host === site.host)!;
        const newChat = isOptional ? await linkSite(bench, site, id) : NEW_CHAT;
        const pair: Pair = {
          newChat,
          name: isOptional ? name : '',
          withUs: [rig, site],
          without: [bare.rig, bare.sites[i]!],
        };
        yield* measure(bench, pair);
        if (isOptional) await rig.turn(site, 'off');
      }
    } finally {
      await bare.rig.close();
    }
  };

export const send = onEverySite(async function* (bench, { newChat, name, withUs, without }) {
  const rounds = 3 * bench.plan.few;
  const drafts = await draftsWithBlock(bench, newChat, rounds + 1);
  const [ourTab, bareTab] = [await openWatchedChat(...withUs), await openWatchedChat(...without)];
  const times = await medians(
    rounds,
    async (round) => {
      const { ms, hasBlock } = await timeSend(ourTab, withUs[1], nth(drafts, round));
      if (!hasBlock) throw new Error(`"${nth(drafts, round)}" was sent without its block.`);
      return ms;
    },
    async (round) => (await timeSend(bareTab, without[1], nth(drafts, round))).ms,
  );
  for (const { page } of [ourTab, bareTab]) await page.close();
  yield { key: `sendDelay${name}Ms`, value: times[0]! - times[1]!, detail: both(['with', 'without'], times, 'ms') };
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

export const page = onEverySite(async function* (bench, { newChat, name, withUs, without }) {
  const { browser, ours, plan } = bench;
  const { size } = await stat(join(buildFolder(targetOf(browser)), `content-scripts/${newChat.site}.js`));
  yield { key: `contentScript${name}KB`, value: size / 1000 };
  // Firefox does not report long tasks.
  if (browser === 'firefox') return;
  const value = await countLongTasks(bench, ...withUs);
  await ours.caughtUp();
  const detail = `${plan.few} messages in a long chat; ${await countLongTasks(bench, ...without)} without the extension`;
  yield { key: `longTasks${name}`, value, detail };
});
