import type { Page, Point } from 'puppeteer-core';
import type { StandIn } from '../stand-in/stand-in';
import type { Driver } from './driver';
import { bySelector, centreOf, click } from './pointer';
import { until } from './until';

const OVERLAY = 'keepsake-overlay';
const EDIT_BOX = '.edit-box :is(textarea, [contenteditable])';

/** A tab on a stand-in site, operated with real key presses and clicks. */
export class ChatTab {
  constructor(
    readonly page: Page,
    private readonly site: StandIn,
    private readonly driver: Driver,
  ) {}

  /** Waits for the composer, and for a reply in progress to end. */
  async ready(): Promise<void> {
    const { editor, stop } = this.site.controls;
    await until('the composer', () => this.has(`body:not(:has(${stop})) ${editor}`));
  }

  has(selector: string): Promise<boolean> {
    return this.page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  click(selector: string): Promise<void> {
    return click(this.page, selector, bySelector(selector));
  }

  /** Clicks a link, and waits until the new page is rendered. */
  async follow(link: string): Promise<void> {
    const left = (await this.page.$('main'))!;
    await this.click(link);
    await until('the next page', () => left.evaluate((main) => !main.isConnected));
    await this.ready();
  }

  editText(): Promise<string | undefined> {
    return this.page.evaluate((selector) => {
      const box = document.querySelector<HTMLElement>(selector);
      return box instanceof HTMLTextAreaElement ? box.value : box?.innerText;
    }, EDIT_BOX);
  }

  /** Replaces the text in the open edit box, and sends it. */
  async saveEdit(text: string): Promise<string> {
    await this.page.focus(EDIT_BOX);
    await this.page.evaluate(() => document.execCommand('selectAll'));
    await this.page.keyboard.type(text);
    return this.sentBy(() => this.click('.edit-box button'));
  }

  /** Types at the caret, with Shift+Enter for a new line. */
  async type(text: string): Promise<void> {
    const { keyboard } = this.page;
    await this.page.bringToFront();
    await this.page.focus(this.site.controls.editor);
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) {
        await keyboard.down('Shift');
        await keyboard.press('Enter');
        await keyboard.up('Shift');
      }
      if (line) await keyboard.type(line);
    }
  }

  draft(): Promise<string> {
    return this.page.$eval(this.site.controls.editor, (editor) =>
      Array.from(editor.children, (line) => line.textContent).join('\n'),
    );
  }

  /** Runs `gesture`, waits for the reply to end, and returns the text that the server received. */
  async sentBy(gesture: () => Promise<unknown>): Promise<string> {
    const earlier = this.site.sent.length;
    await gesture();
    const { text } = await until('the message to arrive', () => this.site.sent[earlier]);
    await this.ready();
    return text;
  }

  send(by: 'enter' | 'button' = 'enter'): Promise<string> {
    return this.sentBy(() =>
      by === 'enter' ? this.page.keyboard.press('Enter') : this.click(`${this.site.controls.send}:enabled`),
    );
  }

  async say(text: string): Promise<string> {
    await this.type(text);
    return this.send();
  }

  /** The text of our overlay, or of the part of it that matches `selector`. */
  async overlayText(selector: string = '.overlay'): Promise<string> {
    if (!(await this.reachOverlay())) return '';
    return this.page.evaluate(
      `closedRoot.querySelector(${JSON.stringify(selector)})?.innerText ?? ''`,
    ) as Promise<string>;
  }

  async overlayShows(text: string, selector?: string): Promise<void> {
    await until(`the overlay to show "${text}"`, async () => (await this.overlayText(selector)).includes(text));
  }

  async press(label: string): Promise<void> {
    await click(this.page, `the button "${label}"`, await this.byLabel(label));
  }

  async centreOf(label: string): Promise<Point> {
    return centreOf(this.page, `the button "${label}"`, await this.byLabel(label));
  }

  /** An expression for the overlay's first button whose label contains `label`. */
  private async byLabel(label: string): Promise<string> {
    await until('the overlay', () => this.reachOverlay());
    return `[...closedRoot.querySelectorAll('button')].find((button) =>
      !button.disabled && (button.ariaLabel ?? button.innerText).includes(${JSON.stringify(label)}))`;
  }

  private async reachOverlay(): Promise<boolean> {
    if (await this.page.evaluate('window.closedRoot?.isConnected')) return true;
    if (!(await this.has(OVERLAY))) return false;
    await this.driver.exposeShadowRoot(this.page, OVERLAY);
    return true;
  }
}
