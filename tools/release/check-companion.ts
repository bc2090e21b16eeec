// Installs the companion outside any checkout, as its users do.
import assert from 'node:assert/strict';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bin, name } from '../../package.json';
import { companionIn, runNode } from '../../test/support/companion';
import { npm } from './npm';

/** Installs what npm makes of `source` into an empty `folder`, tries it without a browser, and returns the file's path. */
async function tryFrom(source: string, folder: string): Promise<string> {
  const home = join(folder, 'home');
  const browser = join(home, 'browser');
  await mkdir(browser, { recursive: true });
  await writeFile(join(folder, 'package.json'), '{}');
  npm(folder, ['install', '--no-audit', '--no-fund', source]);
  const packages = (await readdir(join(folder, 'node_modules'))).filter((entry) => !entry.startsWith('.'));
  assert.deepEqual(packages, [name], 'The companion must need no other package.');

  const script = join(folder, 'node_modules', name, bin.keepsake);
  // On Windows, installing would change the real registry.
  if (process.platform === 'win32') return script;
  const installed = await runNode(home, [
    script,
    'install',
    '--claude-code',
    '--user-data-dir',
    browser,
    '--extension-id',
    'a'.repeat(32),
  ]);
  assert.equal(installed.status, 0, installed.stdout + installed.stderr);
  const companion = companionIn(home);
  const mcp = await companion.mcp();
  const { text } = await mcp.call('profile').finally(mcp.close);
  assert.match(text, /the browser is closed/);
  await companion.run(['uninstall']);
  assert.deepEqual(await readdir(home, { recursive: true }), ['browser'], 'Uninstalling left something.');
  return script;
}

/** Returns the path of the bundled file, as the tarball holds it. */
export async function checkCompanion(clone: string, url: string, scratch: string): Promise<string> {
  npm(clone, ['pack', '--pack-destination', scratch]);
  const tarball = (await readdir(scratch)).find((file) => file.endsWith('.tgz'))!;
  const packed = await tryFrom(join(scratch, tarball), join(scratch, 'from-tarball'));
  const fetched = await tryFrom(/^(?:https?|file|ssh):/.test(url) ? `git+${url}` : url, join(scratch, 'from-git'));
  assert(
    (await readFile(packed)).equals(await readFile(fetched)),
    'The git URL gives another companion than the tarball.',
  );
  return packed;
}
