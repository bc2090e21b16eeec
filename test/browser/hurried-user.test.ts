// Extension pages with double clicks, reloads, long names and narrow windows.
import { expect, test } from 'vitest';
import { DAY } from '../../src/domain/time';
import { captureChat } from '../harness/capture-chat';
import type { Screen } from '../harness/screen';
import { MARKUP, onScreens, PEANUTS } from './screens';

const LONG_NAME = 'Quarterly reporting service for the northern logistics division';

const edgesOf = (screen: Screen, selector: string) =>
  screen.page.$eval(selector, (found) => found.getBoundingClientRect().toJSON());

onScreens((screens, inChromium) => {
  /** The second click is sent after the first has taken effect, because that is when it could do harm. */
  async function doubleClick(screen: Screen, label: string, effect: () => Promise<unknown>): Promise<void> {
    const { x, y } = await screen.centreOf(label);
    await screen.page.mouse.click(x, y);
    await effect();
    await screen.page.evaluate(`['mousedown', 'click'].forEach((type) => document.elementFromPoint(${x}, ${y})
    .dispatchEvent(new MouseEvent(type, { detail: 2, bubbles: true, cancelable: true })))`);
    // Changes run one at a time, so any change caused by that click finishes before this one.
    await screens.rig.ask('changeSettings', {});
  }

  test('a double click on Undo, or on an answer in Review, acts once', async () => {
    await screens.rig.ask('changeSettings', { sensitive: 'ask' });
    for (const text of ['I have asthma.', 'I have type 2 diabetes.']) await captureChat(screens.rig, text);
    const library = await screens.open('library.html#review');
    await doubleClick(library, 'Keep', () => library.shows('1 of 1'));
    expect(await screens.memories({ status: 'pending' })).toHaveLength(1);

    await library.keys('1');
    await library.shows('Nothing to review');
    const popup = await screens.open('popup.html');
    await doubleClick(popup, 'Undo: ', () => popup.hides('diabetes', '.row'));
    expect(await screens.memories({})).toHaveLength(1);
  });

  test('forgetting and then moving can both be undone, in reverse order', async () => {
    await captureChat(screens.rig, 'Hello', { project: 'Kitchen' });
    await screens.add('I play the cello', 'I have a beagle');
    const library = await screens.open('library.html#memories');
    await library.press('I play the cello');
    await library.press('Forget');
    await library.shows('undo this for 30 seconds');
    await library.press('Forget');
    await library.hides('cello', '.line');
    await library.press('Select: I have a beagle');
    await library.press('Move to');
    await library.press('Kitchen');
    await library.shows('Moved to Kitchen', '.toast');
    await library.keys('z');
    await library.hides('Kitchen', '.line');
    await library.press('Undo');
    await library.shows('cello', '.line');
    expect(await screens.memories()).toMatchObject([{ space: '' }, { space: '' }]);
  });

  test('Add follows the project filter, and long names fit a narrow window', async () => {
    await captureChat(screens.rig, 'Hello', { project: LONG_NAME });
    const library = await screens.open('library.html#memories');
    await library.choose('Space', LONG_NAME, 'main');
    await library.press('Add');
    await library.fill('What to remember', 'The worktop will be oak, with a drawer under it');
    await library.keys('Enter');
    await library.press('The worktop');
    expect(await screens.memories()).toMatchObject([{ space: `claude:${LONG_NAME}` }]);
    await library.shows('Added by you');
    await library.page.setViewport({ width: 1000, height: 700 });
    await expect.poll(async () => (await edgesOf(library, '.line-text')).width).toBeGreaterThan(150);

    await library.keys('Escape');
    await library.page.setViewport({ width: 400, height: 700 });
    await library.press('Select: The worktop');
    await library.press('Move to');
    await library.control('Personal', '[role=menu]');
    const { left, right } = await edgesOf(library, '[role=menu]');
    expect([left >= 0, right <= 400]).toEqual([true, true]);
    await library.choose('Page', 'Settings');
    await library.shows('Settings', 'h1');
  });

  test('the Try page starts with the last used account, and a long URL does not overflow', async () => {
    for (const account of ['account-aaaa', 'account-bbbb']) await captureChat(screens.rig, 'Hello', { account });
    const ids = await screens.add(`My blog is at https://blog.example/${'longpath'.repeat(30)}`);
    await screens.rig.ask('markMemories', { ids, mark: 'pin' });
    const library = await screens.open('library.html#try');
    await library.page.setViewport({ width: 500, height: 700 });
    expect(await (await library.control('Account')).evaluate(({ value }) => value)).toBe('claude:account-bbbb');
    await library.fill('Message to try', 'Hello');
    await library.shows('longpath', 'pre');
    const overflowing = await library.page.$$eval(
      '.going, pre',
      (all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth || one.getBoundingClientRect().right > innerWidth).length,
    );
    expect(overflowing).toBe(0);
  });

  test('the Sites page says what linking needs, and the Lock page says why a passphrase is rejected', async () => {
    const library = await screens.open('library.html#sites');
    await library.shows('You need two accounts');
    await library.shows('No Claude account found yet');
    for (const account of ['account-aaaa', 'account-bbbb']) await captureChat(screens.rig, 'Hello', { account });
    await library.press('Link accounts');
    await library.shows('Spaces', 'h1');

    await library.press('Lock');
    await library.press('Set a passphrase');
    await library.fill('New passphrase', 'seven green kettles');
    await library.fill('Confirm passphrase', 'seven green kettels');
    await library.shows('do not match', 'dialog');
  });

  test('the welcome page survives a reload, and going back replaces an answer', async () => {
    const welcome = await screens.open('welcome.html');
    await welcome.press('Agree and continue');
    await welcome.fill('I live in', 'i live in leeds');
    await welcome.page.evaluate('window.isOld = true; setTimeout(() => location.reload())');
    await expect.poll(() => welcome.page.evaluate('window.isOld').catch(() => true), { timeout: 30_000 }).toBeFalsy();
    await welcome.press('Continue');
    await welcome.press('Back', 'main:has(.practice)');
    expect(await screens.memories()).toMatchObject([{ text: 'i live in leeds' }]);
    await welcome.page.waitForFunction("document.querySelector('[name=home]')?.value");
    await welcome.fill('I live in', 'York');
    await welcome.keys('Enter', 'Enter');
    await welcome.shows('I live in York', 'pre');
    expect(await screens.memories({})).toMatchObject([{ text: 'I live in York' }]);
  });

  test('a button keeps its position and focus when something appears above it', async () => {
    const ids = await screens.add('Use metric units');
    const welcome = await screens.open('welcome.html#3');
    const back = await welcome.control('Back');
    await back.focus();
    const place = await back.boundingBox();
    await screens.rig.ask('markMemories', { ids, mark: 'pin' });
    await welcome.shows('Use metric units', 'pre');
    expect(await back.evaluate((button) => button === document.activeElement)).toBe(true);
    expect(await back.boundingBox()).toEqual(place);
  });

  test('a passphrase that is typed as soon as Back up opens does not turn encryption off', async () => {
    const library = await screens.open('library.html#backup');
    await library.press('Back up', 'main');
    await library.control('New passphrase');
    await library.page.keyboard.type('green kettles');
    expect(await (await library.control('New passphrase')).evaluate(({ value }) => value)).toBe('green kettles');
  });

  test('the harness clicks a control once, even if it is replaced and moved under the pointer', async () => {
    const popup = await screens.open('popup.html');
    await popup.page.evaluate(`{
      window.clicked = [];
      const render = (...labels) => document.body.replaceChildren(...labels.map((label) =>
        Object.assign(document.createElement('button'), { innerText: label, onclick: () => clicked.push(label) })));
      render('Right');
      addEventListener('pointerdown', () => render('Wrong', 'Right'), { once: true });
    }`);
    await popup.press('Right');
    expect(await popup.page.evaluate('clicked')).toEqual(['Right']);
  });

  for (const language of ['en', 'zh'])
    inChromium(`in ${language}, each example on the welcome page is recalled in the practice step`, async () => {
      await screens.rig.ask('changeSettings', { language });
      for (const starter of ['food', 'home', 'work', 'answers']) {
        const welcome = await screens.open('welcome.html#2');
        const example = await welcome.page.$eval(`[name=${starter}]`, ({ placeholder }) => placeholder.slice(0, -1));
        await welcome.page.type(`[name=${starter}]`, `${example}\n`);
        await welcome.shows(example, 'pre');
        await screens.rig.ask('forgetMemories', { ids: (await screens.memories()).map(({ id }) => id) });
      }
    });

  test('a transcript shows formatted replies, and loads no images or links from them', async () => {
    const reply = `## Snacks\n\n1. **Oat** bars\n2. ![a pear](https://claude.ai/pear.png)\n\n${MARKUP} [x](javascript:alert(1))`;
    await captureChat(screens.rig, PEANUTS, { reply });
    const library = await screens.open('library.html#chats');
    await library.shows('Claude', '.chat-row');
    await library.fill('Search past chats', 'oat');
    await library.click('.chat-row mark');
    await library.shows('Oat', '.turn li strong mark');
    await library.shows(MARKUP, '.markdown');
    expect(await library.text('.markdown')).not.toMatch(/##|\*\*/);
    expect(await library.page.$('.markdown :is(img, a, b)')).toBeNull();
  });

  test('shortening the retention period says what will be erased, and Cancel changes nothing', async () => {
    await captureChat(screens.rig, 'Hello', { at: Date.now() - 60 * DAY });
    await captureChat(screens.rig, 'Hello again');
    const stored = async () => (await screens.rig.ask('listChats', { offset: 0, limit: 9 })).total;
    const library = await screens.open('library.html#settings');
    await library.choose('Keep chat text', '30');
    await library.shows('Erase the text of 1 chat?');
    await library.press('Cancel');
    expect([await stored(), (await screens.settings()).keepTurnsDays]).toEqual([2, null]);
    await library.choose('Keep chat text', '30');
    await library.press('Erase now');
    await library.shows('Erased', '.toast');
    expect(await stored()).toBe(1);
  });
});
