import { afterAll, afterEach, beforeEach, describe, expect, it } from 'vitest';
import { checkBackup, restoreBackup } from '../../src/transfer/backup/restore';
import { writeBackup } from '../../src/transfer/backup/write';
import { BROWSERS, launch, welcomed, type BrowserName, type Rig } from '../harness';
import { Screen } from '../harness/screen';
import { claudeStandIn } from '../stand-in/claude';
import { ORGANISATIONS, PROJECTS } from '../stand-in/claude/switches';

const PASSPHRASE = 'paper lantern walrus';
const [HOME, WORK] = [`claude:${ORGANISATIONS.personal}`, `claude:${ORGANISATIONS.work}`];
const [PROJECT] = Object.values(PROJECTS);
const SHORT = 'Keep answers short';
const [TICKET, ROUTER] = ['Ticket OPS-4417 tracks the database move', 'The office router is model RT-5500 <b>x</b>'];
const SALARY = 'My salary is 50,000';

const rigs = new Map<BrowserName, Rig>();
const opened: { close(): Promise<void> }[] = [];

async function rigOf(browser: BrowserName) {
  if (!rigs.has(browser)) {
    rigs.set(browser, await launch(browser, await claudeStandIn()));
    await welcomed(rigs.get(browser)!);
  }
  return rigs.get(browser)!;
}

async function reset(rig: Rig) {
  rig.site.reset();
  await rig.ask('eraseEverything', {});
  await rig.ask('changeSettings', { consented: true, language: 'en' });
  const place = { site: 'claude', account: ORGANISATIONS.personal, project: { id: PROJECT, name: 'Reports' } };
  await rig.ask('greet', { place, health: 'ok' });
}

async function spacesPage(rig: Rig) {
  const screen = await Screen.inTab(rig, 'library.html#spaces');
  opened.push(screen);
  return screen;
}

const row = (name: string) => `[role=group][aria-label="${name}"]`;

async function manage(screen: Screen, name: string, action: string) {
  await screen.page.bringToFront();
  await screen.press('Manage', row(name));
  await screen.press(action, '[role=menu]');
}

async function add(rig: Rig, text: string, space = '', owner = HOME) {
  return (await rig.ask('addMemory', { text, owner, space })).token;
}

const textsIn = async (rig: Rig, filter = {}) =>
  (await rig.ask('listMemories', { ...filter, offset: 0, limit: 99 })).rows.map(({ text }) => text).toSorted();

/** Sends a first message after the chip shows `expected`, and returns what the site received. */
async function firstMessage(rig: Rig, text: string, expected?: string, path?: string) {
  const tab = await rig.openChat(path);
  await tab.type(text);
  if (expected) await tab.overlayShows(expected, '.chip');
  return tab.send().finally(() => tab.page.close());
}

afterEach(async () => {
  for (const one of opened.splice(0)) await one.close();
});
afterAll(async () => {
  for (const rig of rigs.values()) await rig.close();
});

describe.each(BROWSERS)('%s: the Spaces page', (browser) => {
  let rig: Rig;
  beforeEach(async () => reset((rig = await rigOf(browser))));
  const violationsOn = async (screen: Screen) => (browser === 'chromium' ? screen.violations() : []);

  it('names, links and unlinks accounts, and isolates a project', async () => {
    await rig.ask('greet', {
      place: { site: 'claude', account: ORGANISATIONS.work, project: 'none' },
      health: 'ok',
    });
    await rig.ask('nameAccount', { owner: WORK, name: 'Work' });
    await rig.ask('markMemories', { ids: [await add(rig, SHORT, '', WORK)], mark: 'pin' });
    const spaces = await spacesPage(rig);
    await manage(spaces, 'Account', 'Rename');
    await spaces.fill('Name', 'Home');
    await spaces.press('Save');
    await spaces.shows('Home', 'section h2');
    expect(await firstMessage(rig, 'Hello')).toBe('Hello');

    await spaces.page.bringToFront();
    await spaces.press('Link');
    await spaces.click('dialog [type=submit]');
    await spaces.shows('past chats with Work');
    expect(await violationsOn(spaces)).toEqual([]);
    expect(await firstMessage(rig, 'Hello', SHORT, `/project/${PROJECT}`)).toContain(SHORT);

    await spaces.page.bringToFront();
    await spaces.press('Isolated');
    await expect.poll(async () => (await rig.ask('overview', {})).spaces[0].isolated).toBe(true);
    expect(await firstMessage(rig, 'Hello', undefined, `/project/${PROJECT}`)).toBe('Hello');

    await manage(spaces, 'Account', 'Unlink');
    await spaces.hides('past chats with Work');
    expect(await firstMessage(rig, 'Hello')).toBe('Hello');
  });

  it('sends nothing when another tab changes the account between the chip and Enter', async () => {
    await rig.ask('markMemories', { ids: [await add(rig, SHORT)], mark: 'pin' });
    const tab = await rig.openChat();
    opened.push(tab.page);
    await tab.type('Hello');
    await tab.overlayShows(SHORT, '.chip');
    await tab.page.evaluate(`document.cookie = 'lastActiveOrg=${ORGANISATIONS.work}; Path=/; Secure'`);
    expect(await tab.send()).toBe('Hello');
  });

  it('moves unsorted memories in bulk, then renames, exports and erases the project', async () => {
    for (const text of [TICKET, ROUTER, SALARY]) await add(rig, text, 'unsorted');
    const spaces = await spacesPage(rig);
    await spaces.press('Move memories');
    await spaces.shows('0 of 3');
    await spaces.press('Select all');
    await spaces.press(SALARY);
    await spaces.choose('Move to', 'Reports');
    expect(await violationsOn(spaces)).toEqual([]);
    await spaces.click('dialog [type=submit]');
    await spaces.shows('2 memories', row('Reports'));

    await manage(spaces, 'Reports', 'Rename');
    await spaces.fill('Name', 'Ops');
    await spaces.press('Save');
    await manage(spaces, 'Ops', 'Export');
    const exported = await spaces.downloaded(() => spaces.press('Export'));
    expect([exported.includes(TICKET), exported.includes(SALARY)]).toEqual([true, false]);

    await manage(spaces, 'Ops', 'Erase');
    await spaces.press('Erase');
    await spaces.hides('Ops', 'main');
    expect(await textsIn(rig)).toEqual([SALARY]);
  });
});

describe('a shared space', () => {
  it(
    'is shared by its owner in Chrome with an editor in Firefox, and updated by both',
    { timeout: 180_000 },
    async () => {
      const [chrome, firefox] = [await rigOf('chromium'), await rigOf('firefox')];
      for (const rig of [chrome, firefox]) await reset(rig);
      for (const text of [TICKET, SHORT, SALARY]) await add(chrome, text, `claude:${PROJECT}`);
      await add(firefox, ROUTER);
      const [owner, editor] = [await spacesPage(chrome), await spacesPage(firefox)];
      await editor.press('Show');
      await editor.shows('fingerprint');
      const code = await editor.text('dialog pre');
      await editor.press('Cancel');

      await manage(owner, 'Reports', 'Share');
      await owner.shows('2 of 3');
      await owner.press('Add an editor');
      await owner.fill('Editor’s name', 'Mei');
      await owner.fill('Member code', code.slice(1));
      await owner.fill('New passphrase', PASSPHRASE);
      await owner.fill('Confirm passphrase', PASSPHRASE);
      await owner.press('Save pack');
      await owner.shows('member code is not valid');
      await owner.fill('Member code', code);
      expect(await owner.violations()).toEqual([]);
      const encrypted = await owner.downloaded(() => owner.press('Save pack'));
      expect(encrypted).not.toMatch(/OPS-4417|Reports/);

      await editor.upload('pack', encrypted);
      await editor.fill('Passphrase', PASSPHRASE);
      await editor.press('Open');
      await editor.shows(TICKET, 'dialog');
      expect(await textsIn(firefox)).toEqual([ROUTER]);
      await editor.press('Subscribe');
      await editor.shows('You can edit');
      const sent = await firstMessage(firefox, 'What is left in OPS-4417?', 'OPS-4417');
      expect(sent).toMatch(/, shared by others, [\d-]{10}\] Ticket OPS-4417/);

      await editor.page.bringToFront();
      await editor.press('Publish update');
      await editor.press('The office router');
      await editor.press(SHORT);
      await editor.shows('1 memory will be removed');
      await editor.press('Encrypt with');
      const update = await editor.downloaded(() => editor.press('Save pack'));

      await owner.upload('pack', update.replace('RT-5500', 'RT-6600'));
      await owner.shows('altered since it was signed');
      await owner.upload('pack', update);
      await owner.shows('Signed by the editor Mei');
      await owner.shows(ROUTER, 'dialog');
      expect(await owner.violations()).toEqual([]);
      await owner.press('Update');
      await owner.shows('Version 1.1');
      expect(await textsIn(chrome)).toContain(ROUTER);

      // The owner moves to Firefox, where the key created in Chrome must still sign packs.
      const backup = await writeBackup(chrome.ask);
      await reset(firefox);
      await restoreBackup(firefox.ask, await checkBackup(backup));
      await editor.shows('You own it');
      await editor.press('Publish update');
      await editor.press('Encrypt with');
      await owner.upload('pack', await editor.downloaded(() => editor.press('Save pack')));
      await owner.press('Update');
      await owner.shows('Version 2.0');
      await owner.upload('pack', update);
      await owner.shows('older than the one you have');
    },
  );
});
