// The "About you" page, mentions, and the context of memories.
import { expect, test } from 'vitest';
import { DAY } from '../../src/domain/time';
import { captureChat } from '../harness/capture-chat';
import { onScreens, PEANUTS } from './screens';

const CHOICE = {
  project: 'Shop',
  reply: 'Two ways:\n\n1. Hourly disk snapshots\n2. Nightly dumps to <b>object</b> storage\n\nWhich do you prefer?',
  answer: "Let's go with the second one, it's cheaper",
};
const QUESTION = 'How should we back up the shop database?';
const MAYBE = 'Maybe we will add a CSV export later, not sure yet';

onScreens((screens, inChromium) => {
  test('the library opens on “About you”, where each line shows its source and can be edited', async () => {
    await screens.learn(PEANUTS, { title: 'Baking' });
    await captureChat(screens.rig, QUESTION, CHOICE);
    await captureChat(screens.rig, "I'm flying to Madeira next month.");
    const library = await screens.open('library.html');
    await library.shows(`Health\n${PEANUTS}`, '.about-card');
    await library.shows('The assistant said: 2. Nightly dumps', '.subjects');
    await library.shows('Madeira', '.upcoming');
    expect(await library.page.$('main b')).toBeNull();

    await library.press(PEANUTS);
    await library.shows('Baking', '.source');
    await library.press('Edit');
    await library.fill('What to remember', "I'm allergic to cashews");
    await library.keys('Enter');
    await library.shows('cashews', '.about-card');
    await library.press('Show all', '.subjects');
    await library.shows('second one', '.line');
    expect(await library.text('.line')).not.toContain('cashews');
  });

  test('moving a memory first shows the context that moves with it', async () => {
    await captureChat(screens.rig, QUESTION, CHOICE);
    const popup = await screens.open('popup.html');
    await popup.shows(`About: ${QUESTION}`, '.row');
    await popup.press("Let's go");
    await popup.choose('Space', 'Personal');
    await popup.shows('Nightly dumps', 'dialog');
    await popup.press('Cancel');
    await expect.poll(async () => (await popup.control('Space')).evaluate(({ value }) => value)).toBe('claude:Shop');
    await popup.choose('Space', 'Personal');
    await popup.press('Move');
    await popup.shows('Moved to Personal');
    expect(await screens.memories()).toMatchObject([{ space: '', context: { about: QUESTION } }]);
  });

  test('a mention is not in the memory list or Review, but can be found by search and kept', async () => {
    await screens.addMention(MAYBE);
    const library = await screens.open('library.html#memories');
    await library.shows('No memories yet');
    expect(await library.text('[href="#review"] .caption')).toBe('');
    await library.fill('Search', 'csv');
    await library.press('Show 1 matching mention');
    await library.press('Select: Maybe');
    await library.press('Keep', 'main');
    await library.shows('No mentions match');
    expect(await screens.memories()).toMatchObject([{ text: expect.stringContaining('CSV') }]);
  });

  test('the popup lists a mention, and forgets it', async () => {
    await screens.addMention(MAYBE);
    const popup = await screens.open('popup.html');
    await popup.press('Mentions');
    await popup.press('Maybe');
    await popup.press('Forget');
    await popup.shows('cannot be taken back');
    await popup.press('Forget');
    await popup.shows('No mentions yet');
    expect(await screens.memories({ status: 'mention' })).toEqual([]);
  });

  test('a typed memory that a later message contradicts is updated in one click', async () => {
    await screens.add('I drink coffee');
    await captureChat(screens.rig, "I don't drink coffee any more.", { at: Date.now() + 1000 });
    const popup = await screens.open('popup.html');
    await popup.shows("You later said: I don't drink coffee", '.row');
    await popup.press('Update');
    await popup.hides('You later said');
    expect(await screens.memories()).toMatchObject([{ replacedText: 'I drink coffee' }]);
  });

  inChromium('pinning reports its limit, and “About you” and Mentions are accessible', async () => {
    await screens.add(`Sign my letters ${'with kind regards, '.repeat(100)}`);
    await screens.rig.ask('markMemories', { ids: await screens.add('天地玄黄'.repeat(120)), mark: 'pin' });
    await captureChat(screens.rig, QUESTION, { ...CHOICE, at: Date.now() - DAY });
    await screens.addMention(MAYBE);
    const library = await screens.open('library.html');
    await library.press('Sign my letters');
    await library.press('Pin');
    await library.shows('limit for pinned memories', '.toast');
    expect(await library.violations()).toEqual([]);
    await library.press('Mentions');
    await library.press('Maybe');
    await library.shows('in passing', '.detail');
    expect(await library.violations()).toEqual([]);
  });
});
