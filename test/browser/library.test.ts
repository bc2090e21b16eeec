import { expect, test } from 'vitest';
import { DAY } from '../../src/domain/time';
import { until } from '../harness';
import { captureChat } from '../harness/capture-chat';
import { MARKUP, onScreens, PEANUTS } from './screens';

onScreens((screens, inChromium) => {
  test('memories are archived, restored and forgotten in bulk', async () => {
    await screens.add('I play the cello', 'I have a beagle', MARKUP);
    const library = await screens.open('library.html#memories');
    await library.shows(MARKUP, '.line');
    expect(await library.page.$('main img, main b')).toBeNull();
    await library.press('Select: I play the cello');
    await library.press('Select: I have a beagle');
    await library.press('Archive');
    await library.hides('cello', '.line');
    await library.control('Undo', '.toasts');
    await library.keys('z');
    await library.shows('cello', '.line');

    await library.press('Select all');
    await library.press('Archive');
    await library.hides('cello', '.line');
    await library.choose('Status', 'Archived');
    await library.press('Select: I have a beagle');
    await library.press('Restore');
    await library.hides('beagle', '.line');
    await library.press('Select all');
    await library.press('Forget');
    await library.shows('Forget 2 memories?');
    await library.press('Forget');
    await library.shows('No memories match');
    expect(await screens.memories({})).toMatchObject([{ text: 'I have a beagle', status: 'active' }]);
  });

  inChromium('filters, sorting and moving to a project', async () => {
    await screens.learn(PEANUTS, { at: Date.now() - 40 * DAY });
    await captureChat(screens.rig, 'Hello', { project: 'Kitchen' });
    await screens.rig.ask('addMemory', { text: 'The worktop will be oak', kind: 'decision' });
    const library = await screens.open('library.html#memories');
    const listed = (...texts: string[]) =>
      expect.poll(() => library.text('.line-text'), { timeout: 30_000 }).toBe(texts.join('\n'));
    await listed('The worktop will be oak', PEANUTS);
    await library.choose('Sort by', 'Oldest');
    await listed(PEANUTS, 'The worktop will be oak');
    await library.choose('Date', 'Past month');
    await listed('The worktop will be oak');
    await library.choose('Date', 'Any');
    await library.choose('Kind', 'Facts');
    await listed(PEANUTS);
    await library.choose('Kind', 'Any');
    await library.choose('Topic', 'Sport');
    await listed();
    await library.press('Show all');

    await library.press('Select: The worktop');
    await library.press('Move to');
    expect(await library.violations()).toEqual([]);
    await library.press('Kitchen');
    await library.choose('Space', 'Kitchen', 'main');
    await listed('The worktop will be oak');
    await library.choose('Space', 'Personal', 'main');
    await listed(PEANUTS);
  });

  inChromium('a long list renders few rows, and the keyboard can reach and select all of them', async () => {
    await screens.rig.inExtension(`(async () => {
      for (let number = 0; number < 220; number++) {
        await chrome.runtime.sendMessage({ to: 'engine', type: 'addMemory', request: { text: 'Note ' + number } });
      }
    })()`);
    const library = await screens.open('library.html#memories');
    await library.choose('Status', 'Any');
    await library.shows('Note 219', '.line');
    await library.page.focus('[data-main]');
    await library.keys('ArrowDown', 'x', 'End');
    const focusedRow = "document.activeElement.closest('li')?.ariaPosInSet";
    await until('the last row', async () => (await library.page.evaluate(focusedRow)) === '220');
    expect((await library.page.$$('.line')).length).toBeLessThan(40);

    await library.page.keyboard.down('Shift');
    await library.keys('X');
    await library.page.keyboard.up('Shift');
    await library.shows('219 selected');
    await library.keys('Escape', 'Enter');
    await library.shows('Note', '.detail-text');
    await library.keys('Escape');
    await until('the focus to return', async () => (await library.page.evaluate(focusedRow)) === '220');
  });

  test('a pending memory waits in Review, where one key keeps it', async () => {
    await screens.rig.ask('changeSettings', { sensitive: 'ask' });
    await captureChat(screens.rig, PEANUTS);
    const library = await screens.open('library.html#review');
    await library.shows(PEANUTS, '.statement');
    await expect.poll(() => library.text('[href="#review"] .caption')).toBe('1');
    await library.keys('1');
    await library.shows('Nothing to review');
    expect(await screens.memories()).toHaveLength(1);
    await library.press('Undo');
    await library.press('Not about me');
    await library.shows('Nothing to review');
    expect(await screens.memories({})).toEqual([]);
  });

  inChromium('a conflict is resolved side by side, and the link map then connects old and new', async () => {
    await screens.add('I drink coffee');
    await captureChat(screens.rig, "I don't drink coffee any more.");
    const library = await screens.open('library.html#review');
    await library.shows('Which is right?');
    expect(await library.text('.statement-text')).toMatch(/I drink coffee\n.*any more/);
    expect(await library.violations()).toEqual([]);
    for (const [key, kept] of [
      ['1', /^I drink coffee$/],
      ['3', /any more.*,I drink coffee/],
      ['2', /^[^,]*any more[^,]*$/],
    ]) {
      await library.shows('Which is right?');
      await library.keys(key);
      await library.shows('Nothing to review');
      expect((await screens.memories()).map(({ text }) => text).join()).toMatch(kept);
      if (key !== '2') await library.press('Undo');
    }

    await library.press('Memories');
    await library.press("I don't drink");
    await library.shows('Earlier versions');
    expect(await library.violations()).toEqual([]);
    await library.press('I drink coffee', '.link-map');
    await library.shows('Outdated', '.detail-bar');
  });

  inChromium('Review asks about an old preference, without counting it in the sidebar', async () => {
    await captureChat(screens.rig, 'I prefer trains to flying.', { at: Date.now() - 200 * DAY });
    const library = await screens.open('library.html#review');
    await library.shows('Is this still true?');
    expect(await library.text('[href="#review"] .caption')).toBe('');
    await library.press('Mark outdated');
    await library.shows('Nothing to review');
    expect(await screens.memories({})).toMatchObject([{ status: 'superseded' }]);
  });

  test('trying a message shows what would be sent and why', async () => {
    await screens.rig.ask('markMemories', { ids: await screens.add(MARKUP), mark: 'pin' });
    const library = await screens.open('library.html#try');
    await library.fill('Message to try', 'Hello');
    await library.shows('You pinned it', '.going');
    await library.shows(MARKUP, 'pre');
    expect(await library.page.$('main img, main b')).toBeNull();
  });

  inChromium('trying a message says why a memory was not included', async () => {
    await screens.add(`My ticket ZX-4471 is about the printer, ${'which jams on thick paper, '.repeat(30)}`);
    await screens.rig.ask('changeSettings', { budget: 100 });
    const library = await screens.open('library.html#try');
    await library.fill('Message to try', 'What is my ticket ZX-4471 about?');
    await library.shows('text limit was reached', '.missed');
    expect(await library.violations()).toEqual([]);
  });

  inChromium('the sent log shows the exact text, and Insights shows no percentage for too few cases', async () => {
    const [id] = await screens.add(MARKUP);
    const place = await captureChat(screens.rig, 'Hello', { title: 'Banner ideas' });
    const block = `<memory>\n[fact] ${MARKUP}\n</memory>`;
    await screens.rig.ask('recordSent', { place, block, items: [{ id, byHand: false }] });
    const library = await screens.open('library.html#sent');
    await library.shows('Banner ideas', 'a');
    expect(await library.text('pre')).toBe(block);
    expect(await library.violations()).toEqual([]);

    await library.press('Insights');
    await library.shows('1 of 1 not enough data', '.hitRate');
    await library.shows('No data yet', '.satisfaction');
    for (const verdict of [...Array(9).fill('useful'), 'not-now']) {
      await screens.rig.ask('feedback', { place, id, verdict });
    }
    await library.press('2 weeks');
    await library.shows('90% 9 of 10', '.satisfaction');
    expect(await library.violations()).toEqual([]);
    await library.press('Decisions');
    await library.shows('No data yet', '.satisfaction');
  });

  test('settings are saved, and the language switches at once', async () => {
    const library = await screens.open('library.html#settings');
    await library.choose('When a memory would help', 'Ask');
    await library.choose('Eagerness', 'Eager');
    await library.choose('Maximum text', '600');
    await library.choose('Sensitive information', 'Never');
    await library.press('Add a topic');
    await library.press('Books');
    await library.fill('Words never to remember', 'Zephyr');
    await library.keys('Enter');
    await library.choose('Maximum memories', '5,000');
    await library.choose('Keep chat text', '90');
    await library.choose('Keep archived', '365');
    await screens.hasSettings({
      mode: 'ask',
      eagerness: 'eager',
      budget: 800,
      sensitive: 'never',
      neverTopics: ['books'],
      neverWords: ['Zephyr'],
      capacity: 5000,
      keepTurnsDays: 90,
      keepArchiveDays: 365,
    });
    await library.press('Remove Zephyr');
    await library.choose('Language', '简体中文');
    await library.shows('设置', 'h1');
    await expect.poll(() => library.page.evaluate('document.documentElement.lang')).toBe('zh-CN');
    await screens.hasSettings({ neverWords: [], language: 'zh' });
  });

  inChromium('diagnostics contain nothing that the user said, and erasing asks for confirmation', async () => {
    await screens.rig.ask('changeSettings', { neverWords: ['Zephyr'], neverTopics: ['politics'] });
    await screens.learn(PEANUTS, { title: 'Baking', project: 'Kitchen' });
    const library = await screens.open('library.html#settings');
    expect(await library.violations()).toEqual([]);
    await library.press('Show');
    const report = await until('the report', () => library.page.evaluate("document.querySelector('.report')?.value"));
    expect(JSON.parse(report).memories).toEqual({ active: 1 });
    expect(report).not.toMatch(/peanuts|Baking|Kitchen|Zephyr|politics|aaaa/);
    expect(await library.violations()).toEqual([]);
    await library.keys('Escape');

    await library.press('Erase everything');
    await library.shows('cannot be undone');
    expect(await screens.memories()).toHaveLength(1);
    await library.press('Erase everything');
    await library.control('Set up Keepsake');
    expect(await screens.memories({})).toEqual([]);
  });
});
