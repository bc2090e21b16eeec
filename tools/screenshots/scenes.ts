import type { Screen } from '../../test/harness/screen';
import type { Story } from './story';

interface Scene {
  name: string;
  path: string;
  size: { width: number; height: number };
  /** Uses selectors, not labels, so that it works in both languages. */
  arrange?(screen: Screen): Promise<unknown>;
  /** A selector that matches when the scene is ready. */
  ready: string;
}

const popup = { path: 'popup.html', size: { width: 380, height: 580 } };
const welcome = { path: 'welcome.html', size: { width: 800, height: 740 } };
const library = (page: string, height: number = 680): Pick<Scene, 'path' | 'size'> => ({
  path: `library.html#${page}`,
  size: { width: 1180, height },
});

const clicking =
  (...selectors: string[]) =>
  async ({ page }: Screen): Promise<void> => {
    for (const selector of selectors) await page.locator(selector).click();
  };

export const scenesOf = ({ question, allergen, newHome, search }: Story): Scene[] => [
  { name: 'welcome', ...welcome, ready: '.presets' },
  { name: 'welcome-about', ...welcome, arrange: clicking('.primary'), ready: '.starter' },
  {
    name: 'welcome-practice',
    ...welcome,
    arrange: clicking('.primary', 'form .quiet', '.practice-chip >>> .summary'),
    ready: 'pre',
  },
  { name: 'popup', ...popup, ready: '.row' },
  { name: 'popup-detail', ...popup, arrange: clicking(`.row ::-p-text(${allergen})`), ready: 'blockquote' },
  { name: 'popup-add', ...popup, arrange: clicking('.primary'), ready: 'dialog' },
  { name: 'popup-pause', ...popup, arrange: clicking('.view-tab + .view-tab', '.menu button'), ready: '[role=menu]' },
  { name: 'about-you', ...library('about', 780), ready: '.about-card' },
  { name: 'mentions', ...library('mentions'), ready: '.line, .empty-state' },
  { name: 'library', ...library('memories'), arrange: clicking(`.line ::-p-text(${newHome})`), ready: 'blockquote' },
  { name: 'library-bulk', ...library('memories'), arrange: clicking('.line input'), ready: '.selected' },
  {
    name: 'chats',
    ...library('chats'),
    async arrange({ page }) {
      await page.locator('input[type=search]').fill(search);
      await page.locator('.chat-row mark').click();
    },
    ready: '.turn',
  },
  { name: 'review', ...library('review'), ready: '.question, .empty-state' },
  { name: 'sent', ...library('sent'), ready: 'pre' },
  {
    name: 'try',
    ...library('try'),
    arrange: ({ page }) => page.locator('textarea').fill(question),
    ready: `pre ::-p-text(${allergen})`,
  },
  { name: 'insights', ...library('insights', 1100), ready: '.store' },
  { name: 'settings', ...library('settings', 1150), ready: '.group' },
];
