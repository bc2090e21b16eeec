import type { Page } from 'puppeteer-core';
import { Screen } from '../../../test/harness/screen';
import { fillWithHistory, type Bench, type Measure } from '../bench';
import type { Figure } from '../figures';
import { peakMegabytes } from '../process-memory';
import { sizeLabel } from '../plan';
import { timed } from '../timed';

/** Keeps the backup in the page instead of downloading it. `CHOOSE_FILE` then gives it to the restore form. */
const KEEP_FILE =
  'void (URL.createObjectURL = (blob) => ((window.saved = blob), "#backup")), void (HTMLAnchorElement.prototype.click = () => {})';
const CHOOSE_FILE = `{
  const [input, transfer] = [document.querySelector('input[name=backup]'), new DataTransfer()];
  transfer.items.add(new File([saved], 'backup.keepsake'));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
}`;

async function untilShown(page: Page, selector: string, text: string): Promise<void> {
  const find = (where: string): string => `document.querySelector('${where}')?.innerText`;
  const shown = `${find(selector)}?.includes('${text}') || ${find('main .banner.warning')}`;
  const outcome = await (await page.waitForFunction(shown, { timeout: 0, polling: 50 })).jsonValue();
  if (outcome !== true) throw new Error(String(outcome));
}

async function* costOf(key: string, bench: Bench, work: () => Promise<void>): AsyncGenerator<Figure> {
  let ms = 0;
  const megabytes = await peakMegabytes(bench, async () => void (ms = await timed(work)));
  yield { key: `${key}Seconds`, value: ms / 1000 };
  if (megabytes) yield { key: `${key}MB`, value: megabytes, detail: 'peak of the whole extension' };
}

export const backup: Measure = async function* (bench) {
  const { rig, ours, plan } = bench;
  for (const turns of [plan.largest, plan.largest / 10]) {
    await fillWithHistory(bench, turns);
    await ours.restart();
    const countChats = async (): Promise<number> => (await rig.ask('listChats', { offset: 0, limit: 1 })).total;
    const chats = await countChats();
    const library = await Screen.inTab(rig, 'library.html#backup');
    await library.page.evaluate(KEEP_FILE);
    await library.press('Back up', 'main');
    await library.press('Encrypt with');
    yield* costOf(`backup${sizeLabel(turns)}`, bench, async () => {
      await library.press('Back up');
      await untilShown(library.page, 'body', 'Backup created');
    });

    ours.markChanged();
    await ours.fill({});
    ours.markChanged();
    await library.page.bringToFront();
    yield* costOf(`restore${sizeLabel(turns)}`, bench, async () => {
      await library.page.evaluate(CHOOSE_FILE);
      await untilShown(library.page, 'dialog[open]', 'Restore');
      await library.press('Restore');
      await untilShown(library.page, 'body', 'Backup restored');
    });
    if ((await countChats()) !== chats) throw new Error('The restore lost chats.');
    await library.close();
  }
};
