import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import type { ElementHandle, KeyInput, Page, Point } from 'puppeteer-core';
import type { Rig } from '.';
import { bySelector, centreOf, click } from './pointer';
import { until } from './until';

const CONTROLS = 'button, a, label, input, select, textarea';

/** An expression for the first control whose label starts with `label`, in the open dialog if there is one. */
const byLabel = (label: string, within: string = 'body'): string =>
  `[...(document.querySelector('dialog[open]') ?? ${bySelector(within)})?.querySelectorAll('${CONTROLS}') ?? []]
    .filter((found) => found.checkVisibility({ visibilityProperty: true }))
    .filter((found) => (found.ariaLabel ?? found.innerText).trim().startsWith(${JSON.stringify(label)}))
    .map((found) => found.control ?? found)
    .find((found) => !found.disabled)`;

/** The popup, library or welcome page, operated through its visible labels. */
export class Screen {
  private folder?: string;

  constructor(readonly page: Page) {}

  static async inTab(rig: Rig, path: string): Promise<Screen> {
    const screen = new Screen(await rig.openExtensionPage(path));
    await screen.page.setViewport({ width: 1180, height: 760 });
    await screen.page.bringToFront();
    await until(`${path} to render`, () => screen.text('h1'));
    return screen;
  }

  /** Opens the real popup over the active tab. Only Chromium's driver can access it. */
  static async fromToolbar(rig: Rig): Promise<Screen> {
    const earlier = rig.browser.targets();
    await until('the popup to open', () => rig.inExtension('chrome.action.openPopup().then(() => true, () => false)'));
    const target = await rig.browser.waitForTarget(
      (candidate) => candidate.url().endsWith('/popup.html') && !earlier.includes(candidate),
    );
    const screen = new Screen(await target.asPage());
    await until('the popup to render', () => screen.text('h1'));
    return screen;
  }

  /** The visible text of all elements that match `selector`, one per line. */
  text(selector: string = 'body'): Promise<string> {
    return this.page.evaluate(
      (wanted) => Array.from(document.querySelectorAll<HTMLElement>(wanted), (found) => found.innerText).join('\n'),
      selector,
    );
  }

  async shows(text: string, selector?: string): Promise<void> {
    await until(`"${text}" to show`, async () => (await this.text(selector)).includes(text));
  }

  async hides(text: string, selector?: string): Promise<void> {
    await until(`"${text}" to go`, async () => !(await this.text(selector)).includes(text));
  }

  /** Use this only to read a control. The action methods below find it again if the page replaces it. */
  async control(label: string, within?: string): Promise<ElementHandle> {
    const control = await until(`the control "${label}"`, async () =>
      (await this.page.evaluateHandle(byLabel(label, within))).asElement(),
    );
    return control as ElementHandle;
  }

  press(label: string, within?: string): Promise<void> {
    return click(this.page, `the control "${label}"`, byLabel(label, within));
  }

  /** For controls without a label. */
  click(selector: string): Promise<void> {
    return click(this.page, selector, bySelector(selector));
  }

  centreOf(label: string): Promise<Point> {
    return centreOf(this.page, `the control "${label}"`, byLabel(label));
  }

  /** Replaces the text of a field. */
  async fill(label: string, text: string): Promise<void> {
    const select = `window.field = ${byLabel(label)}; field?.focus(); field?.select(); document.activeElement === field`;
    await until(`the field "${label}"`, async () => {
      if (!(await this.page.evaluate(select))) return false;
      await this.page.keyboard.type(text);
      return this.page.evaluate('field.isConnected');
    });
  }

  async choose(label: string, option: string, within?: string): Promise<void> {
    const choose = `((select) => {
      const option = [...(select?.options ?? [])].find(({ text }) => text.includes(${JSON.stringify(option)}));
      if (!option) return false;
      option.selected = true;
      for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    })(${byLabel(label, within)})`;
    await until(`"${option}" under "${label}"`, () => this.page.evaluate(choose));
  }

  /** Runs `start` and returns the content of the file that the page downloads. */
  async downloaded(start: () => Promise<void>): Promise<string> {
    await this.page.evaluate(
      'window.saved = undefined; HTMLAnchorElement.prototype.click = function () { window.saved = this.href }',
    );
    await start();
    return until(
      'the file',
      () => this.page.evaluate('window.saved && fetch(saved).then((file) => file.text())') as Promise<string>,
    );
  }

  /** Uploads a file with this content to the file input called `name`. The file is deleted by `close`. */
  async upload(name: string, content: string): Promise<void> {
    const path = join((this.folder ??= mkdtempSync(join(tmpdir(), 'keepsake-'))), crypto.randomUUID());
    writeFileSync(path, content);
    const input = await until('the file input', () => this.page.$(`input[name=${name}]`));
    await (input as ElementHandle<HTMLInputElement>).uploadFile(path);
  }

  async keys(...keys: KeyInput[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Chromium only. */
  async setTheme(theme: 'light' | 'dark'): Promise<void> {
    await this.page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: theme },
      // Otherwise axe and screenshots would see elements that are still fading in.
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    // Scripts are notified of the change in the next frame.
    await this.page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
  }

  /** The accessibility violations that axe finds in the light and dark themes. */
  async violations(): Promise<string[]> {
    const found: string[] = [];
    if (!(await this.page.evaluate('!!window.axe'))) await this.page.evaluate(axe.source);
    for (const theme of ['dark', 'light'] as const) {
      await this.setTheme(theme);
      const { violations } = (await this.page.evaluate("axe.run({ resultTypes: ['violations'] })")) as axe.AxeResults;
      found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`)));
    }
    return found;
  }

  async close(): Promise<void> {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
    // The popup closes itself when it opens a tab.
    await this.page.close().catch(() => undefined);
  }
}
