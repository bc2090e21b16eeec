// The memories that the chip shows must be the ones that are sent.
import { expect, test } from 'vitest';
import { splitBlock } from '../../src/text/block';
import { until } from '../harness';
import { Screen } from '../harness/screen';
import { claudeStandIn } from '../stand-in/claude';
import { inEachBrowser, PINNED } from './session';

const PEANUTS = "I'm allergic to peanuts";
const SATAY = ' is satay sauce made with peanuts? can I eat it?';
const SALARY = 'My salary is 52,000 euros';

inEachBrowser(claudeStandIn, (session) => {
  test('the chip updates during continuous typing', async () => {
    await session.rig.ask('addMemory', { text: PEANUTS });
    const tab = await session.open();
    await tab.type(SATAY);
    await tab.page.evaluate("setInterval(() => document.execCommand('insertText', false, '?'), 30)");
    await expect.poll(() => tab.overlayText('.chip')).toContain(PEANUTS);
  });

  test('after the user changes the chip, only the memories that it shows are sent', async () => {
    await session.pin('Use metric units');
    await session.rig.ask('addMemory', { text: PEANUTS });
    const tab = await session.drafted('Hello');
    await tab.press('2 memories will be sent');
    await tab.press(`Leave out: ${PINNED}`);
    await session.holdRecall();
    const { typed, block } = splitBlock(await tab.sentBy(() => tab.page.keyboard.type(`${SATAY}\n`)));
    expect(typed).toBe(`Hello${SATAY}`);
    expect(block.match(/metric|short|peanuts/g)).toEqual(['metric']);
  });

  test('“Leave all out” also applies to memories recalled later, until the message is sent', async () => {
    await session.rig.ask('addMemory', { text: PEANUTS });
    const tab = await session.drafted('Hello');
    await tab.press('Leave all out');
    await tab.press('No memories will be sent');
    await tab.page.keyboard.type(SATAY);
    await tab.overlayShows(PEANUTS, '.chip');
    expect(await tab.send()).toBe(`Hello${SATAY}`);
    await tab.type(SATAY);
    await tab.overlayShows('1 memory will be sent');
  });

  test('a sensitive memory is sent only after it has been shown', async () => {
    await session.pin(SALARY);
    const tab = await session.open();
    const answer = await session.holdRecall();
    const sent = tab.say('Hello');
    await until('the wait', async () => session.sentTexts.length > 0 || (await tab.overlayText('.waiting')));
    await answer();
    expect(await sent).toBe('Hello');
    await expect.poll(() => tab.overlayText('.notice')).toMatch(/sensitive memory was not sent|not ready in time/);

    const seen = await session.open();
    await seen.type('Hello');
    await seen.overlayShows('1 memory will be sent (1 sensitive)');
    expect(await seen.send()).toContain(SALARY);
  });

  test('in a narrow window a long title leaves room for the sensitive memory', async () => {
    await session.pin(SALARY);
    const tab = await session.open();
    await tab.page.setViewport({ width: 420, height: 600 });
    await tab.type('Hello');
    await tab.overlayShows('(1 sensitive) if you click Send');
    await expect.poll(() => tab.page.evaluate("closedRoot.querySelector('.preview').clientWidth")).toBeGreaterThan(120);
  });

  test('nothing moves under the pointer, and feedback can be undone', async () => {
    for (const unit of ['metres', 'grams', 'litres', 'kelvins', 'joules']) await session.pin(`Use ${unit}`);
    const tab = await session.drafted('Hello');
    await tab.press('6 memories will be sent');
    const { x, y } = await tab.centreOf('Why this?');
    for (const isOpen of [true, false, true]) {
      await tab.page.mouse.move(0, 0);
      await tab.page.mouse.click(x + Number(isOpen) * 10, y);
      await expect.poll(async () => (await tab.overlayText('.why')) !== '').toBe(isOpen);
      expect((await tab.centreOf('Why this?')).y).toBeCloseTo(y, 0);
    }

    const outdated = await tab.centreOf('Outdated');
    await tab.page.mouse.click(outdated.x, outdated.y, { count: 2 });
    await expect.poll(() => session.memories()).toHaveLength(5);
    await tab.overlayShows('5 memories will be sent');
    await tab.press('Undo');
    await expect.poll(() => session.memories()).toHaveLength(6);
    await tab.overlayShows('6 memories will be sent');
  });

  test('at the top of a full drawer “Why this?” opens within sight, and Escape closes the drawer', async () => {
    for (const unit of ['metres', 'grams', 'litres', 'kelvins', 'joules']) await session.pin(`Use ${unit}`);
    const tab = await session.drafted('Hello');
    await tab.press('6 memories will be sent');
    const { y } = await tab.centreOf('Why this?');
    await tab.press('Why this?');
    await tab.overlayShows('You pinned it');
    const topOf = (selector: string) =>
      tab.page.evaluate(`closedRoot.querySelector('${selector}').getBoundingClientRect().top`) as Promise<number>;
    await expect.poll(async () => (await topOf('.why')) - (await topOf('ul'))).toBeGreaterThan(0);
    expect((await tab.centreOf('Why this?')).y).toBeCloseTo(y, 0);

    await tab.page.keyboard.press('Escape');
    await expect.poll(() => tab.overlayText('ul')).toBe('');
  });

  test('a note asks for consent, and “Yes” saves the memory', async () => {
    await session.rig.ask('changeSettings', { sensitive: 'ask' });
    const tab = await session.open();
    await tab.say('I have type 2 diabetes.');
    await tab.overlayShows('Remember this?', '.note');
    await tab.press('Yes');
    await tab.overlayShows('Remembered', '.note');
    const { rows } = await session.rig.ask('listMemories', { offset: 0, limit: 9 });
    expect(rows).toMatchObject([{ status: 'active' }]);
  });

  test('a general question about the user gets an overview, labelled as such on the chip and the Try page', async () => {
    for (const text of [PEANUTS, 'I play the cello']) await session.rig.ask('addMemory', { text });
    await until('the vectors', async () => (await session.rig.ask('indexStatus', {})).waiting === 0);
    const question = 'What do you know about me?';
    const tab = await session.open();
    await tab.type(question);
    await tab.overlayShows('Overview: 2 memories will be sent');
    expect(await tab.send()).toMatch(/peanuts[^]*cello/);

    const library = await Screen.inTab(session.rig, 'library.html#try');
    await library.fill('Message to try', question);
    await library.shows('asks for an overview');
    await library.close();
  });

  test('a note shows its context', async () => {
    const tab = await session.open();
    const context = { about: 'moving house', assistant: 'Which city did you pick?' };
    // This memory is not stored, so any store change removes the note. Each poll therefore shows a new one.
    const shown = async () => {
      const learned = [{ id: crypto.randomUUID(), kind: 'fact', text: 'Porto', context }];
      await session.tellTab({ type: 'showLearned', learned });
      return tab.overlayText('.notes');
    };
    await expect.poll(shown).toContain('Porto · About “moving house” · In reply to “Which city did you pick?”');
  });

  test('a note updates, in one click, the typed memory that it contradicts', async () => {
    await session.rig.ask('addMemory', { text: 'I drink coffee' });
    const tab = await session.open();
    await tab.say("I don't drink coffee any more.");
    await tab.overlayShows('You wrote: I drink coffee', '.notes');
    await tab.press('Update memory');
    await tab.overlayShows('Was: I drink coffee', '.notes');
    expect(await session.memories()).toEqual([expect.stringContaining("don't drink coffee")]);
  });

  test('on an unknown page with a composer, Keepsake says that it does not work there', async () => {
    await session.pin();
    const tab = await session.rig.openChat('/somewhere/new');
    session.tabs.push(tab);
    await tab.type('Hello');
    await tab.overlayShows('Keepsake does not work on this page');
    await until('the badge', () => session.badge());
    expect(await tab.send()).toBe('Hello');
  });
});
