// Imports an unzipped export folder. Firefox's driver cannot drop or choose a folder.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { claudeChat } from '../support/exports';
import { onScreens } from './screens';

/** More than 100, because Chromium lists a folder 100 entries at a time. */
const SINGLE_CHATS = 120;

const FILES = {
  'export/conversations.json': [claudeChat('a', ['How do I feed a sourdough starter?'])],
  'export/memories/me.json': { account_uuid: 'me', conversations_memory: 'Ada is a vet.' },
  'export/attachments/notes.txt': 'Not part of any chat',
  'export/.DS_Store': '',
  ...Object.fromEntries(
    Array.from({ length: SINGLE_CHATS }, (_, i) => [`export/更多/chats/${i}.json`, [claudeChat(`c${i}`, ['Hello'])]]),
  ),
  'second part/conversations.json': [claudeChat('b', ['Hello'])],
  'loose.json': [claudeChat('loose', ['Hello'])],
};
const WHOLE_EXPORT = `Imported ${SINGLE_CHATS + 1} chats with ${2 * SINGLE_CHATS + 2} messages, and 1 memory.`;

let root: string;
beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'keepsake-drop-'));
  await mkdir(join(root, 'empty'));
  for (const [path, content] of Object.entries(FILES)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
});
afterAll(() => rm(root, { recursive: true }));

/** Drops files on the page's heading, like a drag from a file manager. */
async function drop({ page }, ...paths: string[]) {
  const point = await (await page.$('h1')).clickablePoint();
  const data = { items: [], files: paths.map((path) => join(root, path)), dragOperationsMask: 1 };
  const session = await page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, ...point, data });
  }
  await session.detach();
}

onScreens((screens, inChromium) => {
  inChromium('a folder dropped on any library page is imported with all its subfolders', async () => {
    const library = await screens.open('library.html#settings');
    await drop(library, 'export');
    await library.press('Import', '.importer');
    await library.shows(WHOLE_EXPORT);
  });

  inChromium('the welcome page takes folders and a file in one drop', async () => {
    await screens.rig.ask('eraseEverything', {});
    const welcome = await screens.open('welcome.html');
    await welcome.press('Agree and continue');
    await welcome.shows('Drop an export or a list here');
    await drop(welcome, 'loose.json', 'export', 'second part');
    await welcome.press('Import', '.importer');
    await welcome.shows(`Imported ${SINGLE_CHATS + 3} chats`);
  });

  inChromium('an empty folder gives an error, and the next drop works', async () => {
    const library = await screens.open('library.html#import');
    await drop(library, 'empty');
    await library.shows('not a chat export', '.banner.warning');
    await drop(library, 'second part');
    await library.shows('About b', '.checklist');
  });

  inChromium('dropped files are not read before consent', async () => {
    await screens.rig.ask('changeSettings', { consented: false });
    const library = await screens.open('library.html#memories');
    await drop(library, 'second part');
    await library.shows('Import', 'h1');
    await screens.rig.ask('changeSettings', { consented: true });
    await library.page.waitForSelector('.importer');
    expect(await library.text('.importer')).toContain('Drop an export or a list here');
  });

  inChromium('a chosen folder is imported with all its subfolders', async () => {
    const library = await screens.open('library.html#import');
    await (await library.page.waitForSelector('input[webkitdirectory]')).uploadFile(join(root, 'export'));
    await library.press('Import', '.importer');
    await library.shows(WHOLE_EXPORT);
  });

  test('files chosen from a folder are imported together', async () => {
    const library = await screens.open('library.html#import');
    const paths = ['export/conversations.json', 'export/memories/me.json'].map((path) => join(root, path));
    await (await library.page.waitForSelector('input[name=export]')).uploadFile(...paths);
    await library.press('Import', '.importer');
    await library.shows('Imported 1 chat with 2 messages, and 1 memory.');
  });
});
