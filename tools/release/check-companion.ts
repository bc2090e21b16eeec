// Installs the companion outside any checkout, as its users do.
import assert from 'node:assert/strict';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bin, name } from '../../package.json';
import { companionIn, runNode } from '../../test/support/companion';
import { npm } from './npm';

/** Installs `source` with npm into an empty `folder`, tests it without a browser, and returns the script's path. */
async function installAndTest(source: string, folder: string): Promise<string> {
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
  assert.equal(await companion.hook('Hello'), '', 'With the browser closed, the hooks must add nothing.');
  await companion.run(['uninstall']);
  assert.deepEqual(await readdir(home, { recursive: true }), ['browser'], 'Uninstalling left files behind.');
  return script;
}

/** Tests the tarball and the git URL. Returns the path of the script that was installed from the tarball. */
export async function checkCompanion(clone: string, url: string, scratch: string): Promise<string> {
  npm(clone, ['pack', '--pack-destination', scratch]);
  const tarball = (await readdir(scratch)).find((file) => file.endsWith('.tgz'))!;
  const packed = await installAndTest(join(scratch, tarball), join(scratch, 'from-tarball'));
  const fetched = await installAndTest(
    /^(?:https?|file|ssh):/.test(url) ? `git+${url}` : url,
    join(scratch, 'from-git'),
  );
  assert(
    (await readFile(packed)).equals(await readFile(fetched)),
    'The git URL and the tarball give different scripts.',
  );
  return packed;
}
