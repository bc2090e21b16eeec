import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PART_BYTES } from '../../src/domain/companion/folder-requests';
import { hostRequests } from '../../src/domain/companion/host-requests';
import { createPeer } from '../../src/domain/companion/peer';
import { parseRequest } from '../../src/domain/parse-request';
import { companionFolders } from '../../src/platform/companion-folders';
import { folderHandlers } from './handlers';

const nameOf = (number) => `${number.toString(16).padStart(48, '0')}.ksync`;

/** Connects the extension side to the host side, with the size limit of native messages. */
function setUp() {
  const path = fs.mkdtempSync(join(tmpdir(), 'keepsake-folder-'));
  onTestFinished(() => fs.rmSync(path, { recursive: true }));
  const host = createPeer(
    (message) => extension.receive(message),
    async (type, request) => {
      parseRequest(hostRequests, type, request);
      return folderHandlers[type](request);
    },
  );
  const extension = createPeer(host.receive, async () => {});
  const folders = companionFolders(extension.ask);
  return { path, own: join(path, 'Keepsake Sync'), extension, folders, folder: folders.open(path) };
}

test.for([1, PART_BYTES, 3_000_000])('writes, lists, reads and deletes a file of %i bytes', async (size) => {
  const { folder, own } = setUp();
  const bytes = randomBytes(size);
  expect(await folder.list()).toEqual([]);
  await folder.write(nameOf(1), bytes);
  expect(fs.readdirSync(own)).toEqual([nameOf(1)]);
  expect(await folder.list()).toEqual([{ name: nameOf(1), size }]);
  expect(bytes.equals(await folder.read(nameOf(1)))).toBe(true);
  await folder.delete(nameOf(1));
  expect(await folder.read(nameOf(1))).toBeUndefined();
  expect(await folder.list()).toEqual([]);
});

test('lists thousands of files, and does not resend an unchanged list', async () => {
  const { folder, own, path, extension } = setUp();
  fs.mkdirSync(own);
  for (let i = 0; i < 2100; i++) fs.writeFileSync(join(own, nameOf(i)), '');
  expect(new Set((await folder.list()).map(({ name }) => name)).size).toBe(2100);
  expect(await folder.list()).toHaveLength(2100);
  const { stamp } = await extension.ask('listFiles', { path, after: '' });
  expect(await extension.ask('listFiles', { path, after: '', unless: stamp })).toEqual({ stamp });
});

test('touches only Keepsake’s files, in its own subfolder', async () => {
  const { folder, own, path, extension } = setUp();
  fs.mkdirSync(own);
  const copy = nameOf(2).replace('.', ' (Ann’s conflicted copy 2026-03-01).');
  for (const name of ['notes.txt', 'a.ksync', `.syncthing.${nameOf(4)}.tmp`, copy])
    fs.writeFileSync(join(own, name), 'x');
  fs.writeFileSync(join(path, nameOf(1)), 'hers');
  fs.symlinkSync(join(path, nameOf(1)), join(own, nameOf(3)));

  expect(await folder.list()).toEqual([{ name: copy, size: 1 }]);
  await expect(folder.read(nameOf(3))).rejects.toMatchObject({ problem: 'folder-failed' });
  for (const name of ['notes.txt', `../${nameOf(1)}`, nameOf(1).replace('.', `/../../${nameOf(1)}`)])
    for (const type of ['readFile', 'writeFile', 'deleteFile'])
      await expect(extension.ask(type, { path, name, offset: 0, base64: '', isLast: true })).rejects.toMatchObject({
        code: 'bad-request',
      });
  expect(fs.readFileSync(join(path, nameOf(1)), 'utf8')).toBe('hers');
});

test('never creates a folder that is missing', async () => {
  const { folders, path } = setUp();
  for (const missing of [join(path, 'unmounted'), 'relative', '']) {
    await expect(folders.open(missing).list()).rejects.toMatchObject({ problem: 'folder-missing' });
    await expect(folders.open(missing).write(nameOf(1), randomBytes(1))).rejects.toMatchObject({
      problem: 'folder-missing',
    });
  }
  expect(fs.readdirSync(path)).toEqual([]);
});

test('an interrupted write is not listed, and is cleaned up later', async () => {
  const { folder, own, path, extension } = setUp();
  await extension.ask('writeFile', { path, name: nameOf(1), offset: 0, base64: 'AAAA', isLast: false });
  expect(await folder.list()).toEqual([]);
  fs.utimesSync(join(own, fs.readdirSync(own)[0]), 0, 0);
  await folder.list();
  expect(fs.readdirSync(own)).toEqual([]);
});

test('suggests the folders of sync tools, and accepts a path with ~ or with its own subfolder', async () => {
  const { folders, path } = setUp();
  vi.stubEnv('HOME', path);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['Dropbox', 'Pictures']) fs.mkdirSync(join(path, name));
  expect(await folders.suggest()).toEqual([join(path, 'Dropbox')]);
  await folders.open('~/Dropbox').write(nameOf(1), randomBytes(1));
  expect(await folders.open(join(path, 'Dropbox', 'Keepsake Sync')).list()).toHaveLength(1);
});

test('reports a disconnected companion', async () => {
  const { folder, extension } = setUp();
  extension.close(new Error('gone'));
  await expect(folder.list()).rejects.toMatchObject({ problem: 'no-companion' });
});
