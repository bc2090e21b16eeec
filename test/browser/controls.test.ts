// Extension pages must show the real state, even when the engine is slow or refuses a request.
import { expect, test } from 'vitest';
import { until } from '../harness';
import { captureChat } from '../harness/capture-chat';
import { chatgptChat, chatgptMessage } from '../support/exports';
import { onScreens } from './screens';

/** Delays the page's next request of this type. The test can then release it, or refuse it as if the disk were full. */
async function hold({ page }, type: string) {
  await page.evaluate(`{
    const { runtime } = globalThis.browser ?? chrome;
    const send = runtime.sendMessage;
    window.held = undefined;
    runtime.sendMessage = (message) => {
      if (message.type !== '${type}') return send.call(runtime, message);
      runtime.sendMessage = send;
      return new Promise((resolve) => (window.held = { resolve, send: () => send.call(runtime, message) }));
    };
  }`);
  async function answer(envelope: string) {
    await until(`a request for ${type}`, () => page.evaluate('!!window.held'));
    await page.evaluate(`(async () => {
      held.resolve(await ${envelope});
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    })()`);
  }
  return { release: () => answer('held.send()'), refuse: () => answer("{ error: 'Full', code: 'storage-full' }") };
}

onScreens((screens, inChromium) => {
  inChromium('a control is reverted when its change is refused', async () => {
    await captureChat(screens.rig, 'Hello', { project: 'Kitchen' });
    await screens.add('I play the cello');
    const library = await screens.open('library.html#memories');
    await library.click('.line [data-main]');
    const rule = await hold(library, 'setSending');
    await library.choose('Sending', 'Never');
    await rule.refuse();
    await expect.poll(async () => (await library.control('Sending')).evaluate(({ value }) => value)).toBe('automatic');

    await library.press('Spaces');
    const isolation = await hold(library, 'changeSpace');
    await library.press('Isolated');
    await isolation.refuse();
    await expect.poll(async () => (await library.control('Isolated')).evaluate(({ checked }) => checked)).toBe(false);
  });

  inChromium('a dialog stays open until its request is answered, so a refusal does not lose the text', async () => {
    const library = await screens.open('library.html#memories');
    const saving = await hold(library, 'addMemory');
    await library.press('Add');
    await library.fill('What to remember', 'I play the cello');
    await library.keys('Enter', 'Escape');
    await saving.refuse();
    await library.shows('Storage is full', 'dialog[open]');
    await library.press('Save');
    await library.shows('cello', '.line');
  });

  inChromium('a late reply to “Select all” selects nothing after the filter has changed', async () => {
    await screens.add('I play the cello', 'I have a beagle');
    const library = await screens.open('library.html#memories');
    const listing = await hold(library, 'listMemoryIds');
    await library.press('Select all');
    await library.fill('Search', 'beagle');
    await listing.release();
    expect(await library.text('.list-bar')).not.toContain('selected');
  });

  inChromium('choosing an account clears a filter for another account’s project', async () => {
    await captureChat(screens.rig, 'Hello', { account: 'account-aaaa', project: 'Kitchen' });
    await captureChat(screens.rig, 'Hello', { account: 'account-bbbb', title: 'Greetings' });
    await screens.rig.ask('addMemory', { text: 'I play the cello', owner: 'claude:account-bbbb' });
    const library = await screens.open('library.html#memories');
    for (const [page, row] of [
      ['Memories', 'cello'],
      ['Past chats', 'Greetings'],
    ]) {
      await library.press(page);
      await library.shows(row, '.paged-list');
      await library.choose('Space', 'Kitchen', 'main');
      await library.hides(row, '.paged-list');
      await library.choose('Account', 'bbbb', 'main');
      await library.shows(row, '.paged-list');
    }
  });

  test('the box for a pasted list stays open when it is emptied', async () => {
    const library = await screens.open('library.html#import');
    await library.click('details:has(textarea) summary');
    await library.fill('Paste the answer', 'x');
    await library.keys('Backspace');
    expect(await library.page.$eval('details:has(textarea)', ({ open }) => open)).toBe(true);
  });

  inChromium('deselecting a chat in an import also removes the instructions found only in that chat', async () => {
    const withInstructions = (id: string, user_instructions: string) =>
      chatgptChat(
        id,
        [
          chatgptMessage('user', '', { content: { content_type: 'user_editable_context', user_instructions } }),
          chatgptMessage('user', 'Hello'),
        ],
        { title: `About ${id}` },
      );
    const chats = [withInstructions('bees', '```Answer briefly```'), withInstructions('boats', '```Use knots```')];
    const library = await screens.open('library.html#import');
    await library.upload('export', JSON.stringify(chats));
    await library.shows('Use knots');
    await library.press('About boats');
    await library.hides('Use knots');
  });
});
