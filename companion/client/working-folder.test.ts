import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { workingFolder } from './working-folder';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'keepsake-')));
const at = (path: string) => join(home, path);

for (const path of ['.git', 'notes/2026', 'shop/src', 'shop/.git/worktrees/fix', 'fix/src', 'unpacked'])
  mkdirSync(at(path), { recursive: true });
for (const path of ['fix/.git', 'unpacked/.git']) writeFileSync(at(path), `gitdir: ${at('shop/.git/worktrees/fix')}\n`);
writeFileSync(at('shop/.git/worktrees/fix/gitdir'), `${at('fix/.git')}\n`);
symlinkSync(at('shop/src'), at('link'));

afterAll(() => rmSync(home, { recursive: true }));

test.each([
  ['a subfolder resolves to its repository', 'shop/src', 'shop'],
  ['a symlink resolves to its target’s repository', 'link', 'shop'],
  ['a worktree resolves to its main checkout', 'fix/src', 'shop'],
  ['a worktree that the main checkout does not list resolves to itself', 'unpacked', 'unpacked'],
  ['a repository at the home folder is ignored', 'notes/2026', 'notes/2026'],
])('%s', (_, start, folder) => expect(workingFolder(at(start), home)).toBe(at(folder)));

test('the home folder and the root folder are not working folders', () => {
  expect([workingFolder(home, home), workingFolder('/', home)]).toEqual([undefined, undefined]);
});
