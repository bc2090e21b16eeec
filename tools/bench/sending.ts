// Sends messages through a stand-in's composer, and times them in the page.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../../src/domain/protocol/page';
import { splitBlock } from '../../src/text/block';
import type { ChatTab, Rig } from '../../test/harness';
import type { StandIn } from '../../test/stand-in/stand-in';
import type { Bench } from './bench';

/** The pause between the last letter and Enter, in which Keepsake prefetches the block. */
export const PAUSE_MS = 500;

/** Records the times of Enter and of the site's request. It is installed before Keepsake's listeners. */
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

/** Puts a paragraph into the editor for each line, as a paste does, and leaves the caret on a new last line. */
const fillEditor = ({ page }: ChatTab, site: StandIn, text: string): Promise<void> =>
  page.$eval(
    site.controls.editor,
    (editor, lines) => {
      (editor as HTMLElement).focus();
      const paragraphs = new DocumentFragment();
      for (const line of lines)
        paragraphs.appendChild(document.createElement('p')).append(line || document.createElement('br'));
      editor.replaceChildren(paragraphs);
      getSelection()!.collapse(editor.lastChild, 0);
    },
    [...text.split('\n'), ''],
  );

export interface SendOptions {
  pauseMs?: number;
  /** Goes before the typed draft. */
  paste?: string;
}

export interface TimedSend {
  ms: number;
  hasBlock: boolean;
}

/** From Enter to the site's request, for the first message of a new chat. */
export async function timeSend(
  tab: ChatTab,
  site: StandIn,
  draft: string,
  { pauseMs = PAUSE_MS, paste = '' }: SendOptions = {},
): Promise<TimedSend> {
  await tab.page.bringToFront();
  await tab.page.goto(`https://${site.host}${site.newChatPath}`);
  await tab.ready();
  if (paste) await fillEditor(tab, site, paste);
  await tab.type(draft);
  await sleep(pauseMs);
  const { typed, block } = splitBlock(await tab.send());
  if (!typed.startsWith(paste)) throw new Error('The pasted text was changed.');
  return { ms: (await tab.page.evaluate('sentAt - pressedAt')) as number, hasBlock: block !== undefined };
}

export async function draftsWithBlock({ rig, texts }: Bench, place: Place, count: number): Promise<string[]> {
  const found: string[] = [];
  for (const draft of texts.drafts) {
    const { items } = await rig.ask('recall', { place, draft, patienceMs: 30_000 });
    if (items.some(({ ask }) => !ask) && found.push(draft) === count) break;
  }
  return found;
}
