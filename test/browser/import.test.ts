import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pick } from 'es-toolkit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeClaudeExport } from '../../tools/claude-export';
import { until } from '../harness';
import { claudeChat, fileOf, zipOf } from '../support/exports';
import { MARKUP, onScreens } from './screens';

let folder;
beforeAll(async () => void (folder = await mkdtemp(join(tmpdir(), 'keepsake-import-'))));
afterAll(() => rm(folder, { recursive: true }));

const upload = async (screen, path) => (await screen.page.waitForSelector('input[name=export]')).uploadFile(path);

async function choose(screen, file) {
  const path = join(folder, file.name);
  await writeFile(path, Buffer.from(await file.arrayBuffer()));
  await upload(screen, path);
}

async function drop(screen, text) {
  await screen.page.waitForSelector('.drop-zone');
  await screen.page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'renamed.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

async function paste(screen, text) {
  await screen.page.waitForSelector('details:has(textarea)');
  await screen.page.$eval('details:has(textarea)', (details) => (details.open = true));
  const field = await screen.control('Paste the answer');
  await field.evaluate((textarea, value) => {
    textarea.value = value;
    textarea.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
  }, text);
  await screen.press('Preview list');
}

const teamExport = () =>
  zipOf({
    'conversations.json': [
      claudeChat('a', ['How do I feed a sourdough starter?'], { title: MARKUP }),
      claudeChat('b', ['A surprise party'], { title: 'Party' }),
      claudeChat('blank', []),
      ...['c', 'd', 'e'].map((id) => claudeChat(id, ['Payroll'], { account: 'bo' })),
    ],
    'users.json': [{ uuid: 'me', full_name: 'Ada', email_address: 'ada@example.invalid' }],
    'memories/me.json': { account_uuid: 'me', conversations_memory: 'Ada is a vet.' },
  });

onScreens((screens, inChromium) => {
  const chats = async () => (await screens.rig.ask('listChats', { offset: 0, limit: 50 })).rows.map(({ key }) => key);
  const lastImport = async () => (await screens.rig.ask('listImports', {}))[0];

  test('selected chats of one person in a team’s zip are imported, searchable at once, and can be undone', async () => {
    const library = await screens.open('library.html#import');
    await choose(library, fileOf({ data_files: [{ export_url: 'x' }] }, 'manifest.json'));
    await library.shows('manifest.json: This is only the list');
    await choose(library, await teamExport());
    await library.choose('Whose chats', 'Ada');
    await library.shows(MARKUP);
    await library.shows('1 chat will be skipped: no text.');
    await library.press('Party');
    await library.press('Import', '.importer');
    await library.shows('Imported 1 chat with 2 messages, and 1 memory.');
    expect(await chats()).toEqual(['claude:a']);
    const { rows } = await screens.rig.ask('searchChats', { query: 'sourdough', offset: 0, limit: 1 });
    expect(rows[0].id).toBe('a-0');

    await until('the memory', async () => (await screens.memories()).some(({ text }) => text === 'Ada is a vet.'));
    await library.press('Undo', '.past-imports');
    await library.press('Undo import');
    await library.hides('1 chat');
    await expect.poll(async () => [await chats(), await screens.memories({})]).toEqual([[], []]);
  });

  test('the page lists the parts of an export that are not imported', async () => {
    const library = await screens.open('library.html#import');
    const memory_files = [{ path: '/people/maeve.md', content: '- [stated] Lives in Perth' }];
    const files = {
      'conversations.json': [claudeChat('a', ['Hello'])],
      'design_chats/d.json': { uuid: 'd', title: 'Logo', messages: [{ role: 'user' }] },
      'memories/me.json': { conversations_memory: 'Works at Hooli.', memory_files },
    };
    await choose(library, await zipOf(files));
    await library.shows('Lives in Perth');
    await library.shows('Maeve');
    await library.shows('1 Claude Design chat', '.left-out');
    await library.shows('1 older summary', '.left-out');
    expect(await library.text()).not.toMatch(/Hooli|stated/);
  });

  test('the welcome page takes a dropped file and a pasted list', async () => {
    await screens.rig.ask('eraseEverything', {});
    const welcome = await screens.open('welcome.html');
    await welcome.press('Agree and continue');
    await drop(welcome, JSON.stringify([claudeChat('a', ['Hello'])]));
    await welcome.press('Import', '.importer');
    await welcome.shows('Imported 1 chat');

    await welcome.click('details:has(textarea) summary');
    await welcome.fill('Paste the answer', '- I keep bees\n- I own a yacht');
    await welcome.press('Preview list');
    await welcome.press('I own a yacht');
    await welcome.press('Import', '.importer');
    await until('the memory', async () => (await screens.memories()).length > 0);
    expect((await screens.memories()).map(({ text }) => text)).toEqual(['I keep bees']);
  });

  test('a pasted export is imported like a dropped one', async () => {
    const library = await screens.open('library.html#import');
    await paste(library, JSON.stringify([claudeChat('a', ['Hello'])]));
    await library.press('Import', '.importer');
    await library.shows('Imported 1 chat with 2 messages.');
  });

  test('a repository’s notes need a space, and forgotten ones are imported again only if selected', async () => {
    for (const account of ['home', 'work'])
      await screens.rig.ask('greet', {
        place: { site: 'claude', account, project: { id: account, name: `Shop at ${account}` } },
        health: 'ok',
      });
    const notes = fileOf(
      Buffer.from('# CLAUDE.md\r\n## Never\r\n- Say caf\xe9\r\n```js\r\nlet a;\r\n```', 'latin1'),
      'CLAUDE.md',
    );
    const library = await screens.open('library.html#import');
    await choose(library, notes);
    await library.shows('Never › Say café');
    await library.shows('1 block of code');
    expect(await library.page.$eval('.importer .primary', (button) => button.disabled)).toBe(true);
    await library.choose('Import the repository', 'Shop at home');
    await library.press('Import', '.importer > .stack > .cluster');
    await library.shows('Imported 1 memory.');
    const [memory] = await screens.memories();
    expect(memory).toMatchObject({ text: 'Say café', owner: 'claude:home', space: 'claude:home' });
    expect((await screens.settings()).owner).toBe('');

    await screens.rig.ask('forgetMemories', { ids: [memory.id] });
    await choose(library, notes);
    await library.shows('Previously forgotten or erased');
    await library.choose('Import the repository', 'Shop at work');
    await library.press('All', '.checklist');
    await library.press('Import', '.importer > .stack > .cluster');
    await until('the memory', async () => (await screens.memories())[0]?.space === 'claude:work');
  });

  test('Keepsake’s own exports are imported unchanged, whether dropped or pasted', async () => {
    const all = async () =>
      [...(await screens.memories({})), ...(await screens.memories({ status: 'mention' }))]
        .map((row) => pick(row, ['text', 'context', 'kind', 'status', 'pinned', 'sending', 'undated']))
        .toSorted((a, b) => a.text.localeCompare(b.text));
    const [pinned, withheld, archived] = await screens.add('I keep bees', '我不吃香菜', MARKUP);
    await screens.rig.ask('markMemories', { ids: [pinned], mark: 'pin' });
    await screens.rig.ask('setSending', { id: withheld, rule: 'never' });
    await screens.rig.ask('markMemories', { ids: [archived], mark: 'archive' });
    const first = await screens.open('library.html#import');
    await paste(first, '- [inferred] Drives a Skoda\n\n## Never\n- Use emojis');
    await first.press('Import', '.importer');
    await first.shows('Imported 1 memory, and 1 mention.');
    const before = await all();

    for (const [format, give] of [
      ['Markdown', paste],
      ['CSV', drop],
      ['JSON', drop],
    ]) {
      const backup = await screens.open('library.html#backup');
      const file = await backup.downloaded(() => backup.press(format));
      await screens.rig.ask('eraseEverything', {});
      await screens.rig.ask('changeSettings', { consented: true, language: 'en' });
      const library = await screens.open('library.html#import');
      await give(library, file);
      await library.press('Import', '.importer');
      await library.shows('Imported 4 memories, and 1 mention.');
      expect(await all()).toEqual(before);
    }
  });

  inChromium('an import survives a killed background, and can be resumed after it is cancelled', async () => {
    const path = join(folder, 'many.zip');
    const chat = {
      at: '2026-02-01T10:00:00Z',
      turns: [
        { role: 'user', text: '1' },
        { role: 'assistant', text: '2' },
      ],
    };
    await writeClaudeExport(
      path,
      Array.from({ length: 2500 }, (_, i) => ({ ...chat, id: `c${i}` })),
    );
    const library = await screens.open('library.html#import');
    await upload(library, path);
    await library.press('Import', '.importer');
    await until('the first batch', async () => (await lastImport())?.upTo > 0);
    await library.press('Cancel');
    await library.shows('Interrupted');

    await upload(library, path);
    await library.press('Resume import');
    await library.shows('Importing');
    await screens.rig.killBackground();
    await library.shows('Imported');
    expect(await screens.rig.ask('listImports', {})).toMatchObject([{ chats: 2500, turns: 5000, unchanged: 0 }]);
  });

  inChromium('importing a long list shows progress', async () => {
    const library = await screens.open('library.html#import');
    await paste(library, Array.from({ length: 2000 }, (_, i) => `Shelf ${i} holds jars`).join('\n'));
    await library.press('Import', '.importer > .stack > .cluster');
    await until('some progress', async () => /Importing[^]*\b[1-9]\d?%/.test(await library.text('.import-status')));
    await library.shows('Imported');
    expect(await lastImport()).toMatchObject({ statements: 2000 });
  });

  inChromium('the page is accessible, in Chinese too', async () => {
    await screens.rig.ask('changeSettings', { language: 'zh' });
    const library = await screens.open('library.html#import');
    await library.page.waitForSelector('details');
    await library.page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
    expect(await library.violations()).toEqual([]);
    await choose(library, await teamExport());
    await library.choose('哪些对话', 'Ada');
    await library.shows('Ada is a vet.');
    expect(await library.violations()).toEqual([]);
  });
});
