// Forgetting from extension pages: erasing words in other places, Undo, and backups that wait for the undo period.
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { until } from '../harness';
import { captureChat } from '../harness/capture-chat';
import type { Screen } from '../harness/screen';
import { onScreens, PEANUTS } from './screens';

onScreens((screens, inChromium) => {
  const texts = async () => (await screens.memories()).map(({ text }) => text).toSorted();
  const traces = async (word: string) =>
    (await screens.rig.ask('findTraces', { words: [word] })).traces.map(({ kind }) => kind);

  async function forgetByKeys(library: Screen, words: string): Promise<void> {
    await library.press(words);
    await library.control('Forget');
    await library.keys('Delete');
    await library.press('Forget');
    await library.shows('These words also appear in other places');
  }

  test('a stray Enter erases nothing, other memories start unselected, and the button counts the memories to erase', async () => {
    await screens.add('My dog Rex hates baths', 'The vet for Rex is in Leeds');
    await screens.learn('I walk Rex every morning.', { reply: 'Rex must love that.' });
    const library = await screens.open('library.html#memories');
    await forgetByKeys(library, 'I walk Rex');
    await library.shows('Rex must love that', '.traces');
    await library.keys('Enter');
    expect(await library.text('.traces li:has(:checked) .caption')).toBe('Rex must love that.');
    await library.press('Erase words');
    await library.shows('Words erased');
    expect(await traces('Rex')).toEqual(['memory', 'memory']);

    await library.press('Settings');
    await library.press('Find');
    await library.fill('Word or phrase', 'réx');
    await library.press('Erase words and 2 memories');
    await until('both to go', async () => (await texts()).length === 0);
    await library.press('Undo', '.toasts');
    await until('both to be back', async () => (await texts()).length === 2);
  });

  test('forgetting can be undone from the dialog that follows it', async () => {
    await screens.add('My dog Rex hates baths', 'I walk Rex every morning');
    const library = await screens.open('library.html#memories');
    await forgetByKeys(library, 'I walk Rex');
    await library.press('Undo forgetting');
    await until('it to be back', async () => (await texts()).length === 2);
  });

  test('forgetting the last hour selects nothing older, and a backup waits for the undo period', async () => {
    await screens.learn('I live in Graz.', { at: Date.now() - 9e9 });
    await screens.learn('I study physics in Graz.');
    const library = await screens.open('library.html#settings');
    await library.press('Forget the last hour');
    await library.press('Forget');
    await library.shows('I live in Graz', '.traces');
    expect(await library.text('.traces li:has(:checked)')).toBe('');
    await library.press('Cancel');
    await library.press('Backup');
    await library.press('Back up', 'main');
    await library.press('Encrypt');
    const file = await library.downloaded(async () => {
      await library.press('Back up');
      await library.shows('Waiting for the undo period to end');
      await library.press('Undo', '.toasts');
    });
    expect(file).toContain('physics');
  });

  test('the sent log loses only the forgotten line, and says so', async () => {
    const ids = await screens.add('I like tea', 'I like team sports');
    await screens.rig.ask('markMemories', { ids, mark: 'pin' });
    const tab = await screens.openChat();
    await tab.type('Hello');
    await tab.overlayShows('team sports', '.chip');
    await tab.send();
    const library = await screens.open('library.html#sent');
    await library.shows('team sports');
    await screens.rig.ask('forgetMemories', { ids: ids.slice(0, 1) });
    await library.shows('Part of this text was erased');
    expect((await library.text('main')).match(/I like \w+/g)).toEqual(['I like team']);
  });

  test('a forgotten fact found in an older chat waits in Review, and “Not about me” can be undone', async () => {
    await screens.learn('I live in Graz.');
    await screens.rig.ask('forgetMemories', { ids: (await screens.memories()).map(({ id }) => id) });
    await captureChat(screens.rig, 'I live in Graz, Austria.', { at: Date.now() - 9e9 });
    const library = await screens.open('library.html#review');
    await library.shows('Did you ask to forget this?');
    await library.keys('1');
    await library.shows('Nothing to review');

    await screens.rig.ask('changeSettings', { sensitive: 'ask' });
    await captureChat(screens.rig, PEANUTS);
    await library.press('Not about me');
    await library.shows('Nothing to review');
    await library.press('Undo', '.toasts');
    await library.shows(PEANUTS, '.statement');
  });

  test('never-remember words are split at commas, match whole words, and are saved only on Enter', async () => {
    const library = await screens.open('library.html#settings');
    await library.fill('Words never to remember', 'cat, Jonas');
    await library.keys('Enter');
    await library.fill('Words never to remember', 'Fal');
    await library.keys('Tab');
    await screens.hasSettings({ neverWords: ['cat', 'Jonas'] });
    await captureChat(screens.rig, 'I have a cat called Tom.');
    await captureChat(screens.rig, 'I work in education.');
    expect(await texts()).toEqual([expect.stringContaining('education')]);
    expect((await screens.settings()).neverWords).toEqual(['cat', 'Jonas']);
  });

  inChromium('the dialog for erasing words is accessible', async () => {
    await screens.add('My dog Rex hates baths', 'I walk Rex every morning');
    await captureChat(screens.rig, 'Is Rex a common name?');
    const library = await screens.open('library.html#memories');
    await forgetByKeys(library, 'I walk Rex');
    await library.shows('Everywhere');
    expect(await library.violations()).toEqual([]);
  });

  inChromium('restoring at the memory limit first says how many other memories will be archived', async () => {
    await screens.learn('I play the cello.');
    const [id] = await screens.add('My old bike was green');
    await screens.rig.ask('markMemories', { ids: [id], mark: 'archive' });
    await screens.add(...range(9).map((n) => `My locker ${n} holds thing ${n}`));
    await screens.rig.ask('changeSettings', { capacity: 10 });
    const library = await screens.open('library.html#memories');
    await library.choose('Status', 'Archived');
    await library.shows('old bike');
    await library.press('Select all');
    await library.press('Restore');
    await library.shows('1 least used memory will be archived');
    expect(await texts()).not.toContain('My old bike was green');
    await library.press('Restore and archive 1');
    await until('it to be restored', async () => (await texts()).includes('My old bike was green'));
  });
});
