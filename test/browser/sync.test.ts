import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { until } from '../harness';
import type { CompanionRig } from '../harness/companion';
import { Screen } from '../harness/screen';
import { launchComputer, memoriesIn } from '../harness/sync';

const scratch = mkdtempSync(join(tmpdir(), 'keepsake-sync-'));
const path = join(scratch, '我的 Dropbox');
const files = () => readdirSync(join(path, 'Keepsake Sync')).map((name) => join(path, 'Keepsake Sync', name));
let chromium: CompanionRig;
let firefox: CompanionRig;

beforeAll(async () => {
  mkdirSync(path);
  chromium = await launchComputer('chromium');
  firefox = await launchComputer('firefox');
}, 180_000);

afterAll(async () => {
  await Promise.all([chromium?.close(), firefox?.close()]);
  rmSync(scratch, { recursive: true });
});

test('Chromium and Firefox sync memories through a folder', { timeout: 240_000 }, async () => {
  await chromium.ask('addMemory', { text: 'My dog is called Rex' });
  await firefox.ask('addMemory', { text: '我喜欢喝绿茶' });

  const first = await Screen.inTab(chromium, 'library.html#backup');
  await first.press('Open Sync');
  await first.fill('Folder that', join(scratch, 'elsewhere'));
  await first.press('Start syncing');
  await first.shows('cannot be found');
  await first.fill('Folder that', path);
  await first.press('Start syncing');
  await first.press('Chats', 'dialog');
  await first.press('Start syncing', 'dialog');
  const code = await until('the code', () => first.text('.sync-code'));
  await first.shows('Up to date');

  const second = await Screen.inTab(firefox, 'library.html#sync');
  await second.fill('Folder that', path);
  await second.press('Enter sync code');
  await second.fill('Sync code', code.toLowerCase());
  await second.shows('Memories and chats will be synced');
  await second.press('Join');
  for (const rig of [chromium, firefox])
    await expect.poll(() => memoriesIn(rig)).toEqual(['My dog is called Rex', '我喜欢喝绿茶']);
  await first.shows('Firefox on');
  await second.shows('Last synced');
  expect(await first.violations()).toEqual([]);

  // This chat is erased below with its account, because that syncs without waiting for an undo period.
  const tab = await firefox.openChat();
  await tab.say('Tell me about the quokka');
  const chats = async () => (await chromium.ask('listChats', { offset: 0, limit: 10 })).rows;
  const { owner } = await until('the chat to arrive', async () => (await chats())[0]);
  await tab.page.close();
  for (const file of files()) expect(readFileSync(file, 'latin1')).not.toMatch(/quokka|My dog/);

  renameSync(path, `${path} unmounted`);
  await first.shows('cannot be found');
  const popup = await Screen.inTab(chromium, 'popup.html');
  await popup.shows('Sync needs your attention');
  renameSync(`${path} unmounted`, path);
  await popup.hides('Sync needs your attention');

  await chromium.ask('eraseScope', { owner });
  await until('the chat to go', async () => (await firefox.ask('listChats', { offset: 0, limit: 1 })).total === 0);

  const settings = await Screen.inTab(chromium, 'library.html#settings');
  await settings.press('Erase everything');
  await settings.press('Also erase the files');
  await settings.press('Erase everything', 'dialog');
  await settings.shows('Everything has been erased');
  await second.shows('its files were erased');
  await expect.poll(() => files().length).toBe(1);
  expect(await chromium.ask('syncStatus', {})).toBeNull();
});
