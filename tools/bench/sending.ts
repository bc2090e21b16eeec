// Sends through a stand-in's composer, timed in its page.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../../src/domain/protocol/page';
import { findBlocks } from '../../src/text/block';
import type { ChatTab, Rig } from '../../test/harness';
import type { StandIn } from '../../test/stand-in/stand-in';
import type { Bench } from './bench';

/** Between the last letter and Enter, in which the block is fetched. */
export const PAUSE_MS = 500;

/** Enter is timed by a listener that is there before ours, and so is the request that it leads to. */
const WATCH_SEND = `{
  const send = fetch;
  window.fetch = (url, options) => (url === '/rpc/send' && (window.sentAt = performance.now()), send(url, options));
  addEventListener('keydown', (event) => (window.pressedAt = event.timeStamp), true);
}`;

export async function openWatchedChat(rig: Rig, site: StandIn = rig.site): Promise<ChatTab> {
  const tab = await rig.openChat(undefined, site);
  await tab.page.evaluateOnNewDocument(WATCH_SEND);
  return tab;
}

/** From Enter to the site's request, for the first message of a new chat. */
export async function timeSend(
  tab: ChatTab,
  site: StandIn,
  draft: string,
  pauseMs: number = PAUSE_MS,
): Promise<{ ms: number; hasBlock: boolean }> {
  await tab.page.bringToFront();
  await tab.page.goto(`https://${site.host}${site.newChatPath}`);
  await tab.ready();
  await tab.type(draft);
  await sleep(pauseMs);
  const hasBlock = findBlocks(await tab.send()).length > 0;
  return { ms: (await tab.page.evaluate('sentAt - pressedAt')) as number, hasBlock };
}

export async function draftsWithBlock({ rig, texts }: Bench, place: Place, count: number): Promise<string[]> {
  const found: string[] = [];
  for (const draft of texts.drafts) {
    const { items } = await rig.ask('recall', { place, draft, patienceMs: 30_000 });
    if (items.some(({ ask }) => !ask) && found.push(draft) === count) break;
  }
  return found;
}
