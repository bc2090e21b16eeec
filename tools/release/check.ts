// Builds the release from a fresh clone. Tests each zip as a store's reviewer would, and the companion as a user would.
// The clone is of this repository's last commit, or of the git URL given as an argument.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { union } from 'es-toolkit';
import { unzipSync, type Unzipped } from 'fflate';
import { writeFiles } from '../model/write-files';
import { checkCompanion } from './check-companion';
import { npm } from './npm';

const MAX_MB = { chrome: 65, firefox: 65, sources: 200 };
const LICENCES = ['LICENSE', 'licences/libraries.txt', 'licences/models.txt', 'licences/onnxruntime.txt'];

const url = process.argv[2] ?? new URL('../..', import.meta.url).href;
const folder = await mkdtemp(join(tmpdir(), 'keepsake-release-'));
const [clone, sources, unpacked] = [join(folder, 'clone'), join(folder, 'sources'), join(folder, 'unpacked')];

async function openZip(project: string, kind: keyof typeof MAX_MB): Promise<Unzipped> {
  const name = (await readdir(join(project, '.output'))).find((file) => file.endsWith(`-${kind}.zip`));
  assert(name, `No ${kind} zip was built.`);
  const zip = await readFile(join(project, '.output', name));
  console.log(`${name}: ${(zip.length / 1e6).toFixed(1)} MB`);
  assert(zip.length < MAX_MB[kind] * 1e6, `${name} must be under ${MAX_MB[kind]} MB.`);
  return unzipSync(zip);
}

async function checkPackage(browser: 'chrome' | 'firefox', companion: string): Promise<Unzipped> {
  const files = await openZip(clone, browser);
  for (const licence of LICENCES) assert(files[licence]?.length, `The ${browser} zip lacks ${licence}.`);
  await writeFiles(join(unpacked, `${browser}-mv3`), files);
  const env = { KEEPSAKE_OUT: unpacked, KEEPSAKE_COMPANION: companion };
  const demo = (...args: string[]): string =>
    npm(clone, ['exec', '--no', '--', 'tsx', 'tools/demo.ts', browser, ...args], env);
  assert.match(demo(), /the site receives:.*peanuts/s, `In ${browser}, the memory was not sent with the message.`);
  demo('mcp');
  return files;
}

async function rebuildFromSources(submitted: Unzipped): Promise<void> {
  await writeFiles(sources, await openZip(clone, 'sources'));
  npm(sources, ['ci']);
  npm(sources, ['run', 'zip:firefox']);
  const rebuilt = await openZip(sources, 'firefox');
  const differing = union(Object.keys(submitted), Object.keys(rebuilt)).filter(
    (name) => !submitted[name] || !rebuilt[name] || Buffer.compare(submitted[name], rebuilt[name]) !== 0,
  );
  assert.deepEqual(differing, [], 'The sources zip builds a different package.');
}

try {
  execFileSync('git', ['clone', '--depth=1', url, clone], { stdio: 'inherit' });
  npm(clone, ['ci']);
  const companion = await checkCompanion(clone, url, folder);
  npm(clone, ['run', 'zip']);
  await checkPackage('chrome', companion);
  const firefox = await checkPackage('firefox', companion);
  npm(clone, ['exec', '--no', '--', 'web-ext', 'lint', '--source-dir', join(unpacked, 'firefox-mv3')]);
  await rebuildFromSources(firefox);
  console.log('Both packages and the companion work, and the sources rebuild the Firefox package file for file.');
} finally {
  await rm(folder, { recursive: true, force: true });
}
