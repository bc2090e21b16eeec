import { build, type BuildOptions } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BrowserName } from '../../test/harness';
import { OTHER_ID } from '../../test/harness/driver';
import { copyRuntime, packModels } from '../model/pack';
import { packBaseline } from '../model/pack-baseline';
import { writeFiles } from '../model/write-files';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const CACHE = here('../../.cache/bench');
export const BASELINE = join(CACHE, 'baseline');
export const BASELINE_MODEL = join(BASELINE, 'models/base');

export const targetOf = (browser: BrowserName): 'chrome' | 'firefox' => (browser === 'firefox' ? browser : 'chrome');

export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({ ...options, entryPoints: [here(entry)], bundle: true, write: false });
  return outputFiles[0]!.text;
}

export function runWxt(args: string[], env: NodeJS.ProcessEnv = {}): void {
  const options = { cwd: here('../..'), env: { ...process.env, ...env }, shell: process.platform === 'win32' };
  execFileSync('npx', ['wxt', ...args], options);
}

export async function buildKeepsake(browser: BrowserName): Promise<void> {
  await Promise.all([packModels(), copyRuntime()]);
  runWxt(['build', '-b', targetOf(browser)]);
}

/** The baseline is a separate extension, so that it shares no process and no storage with Keepsake. */
export async function buildBaseline(): Promise<void> {
  if (!existsSync(join(BASELINE_MODEL, 'onnx/model_quantized.onnx'))) await packBaseline(BASELINE_MODEL);
  await cp(here('../../public/ort'), join(BASELINE, 'ort'), { recursive: true });
  const options: BuildOptions = { format: 'esm', minify: true, conditions: ['onnxruntime-web-use-extern-wasm'] };
  await writeFiles(BASELINE, {
    'manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'Baseline',
      version: '1',
      permissions: ['unlimitedStorage'],
      content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
      browser_specific_settings: { gecko: { id: OTHER_ID } },
    }),
    'client.html': '<!doctype html><body></body>',
    'engine.html': '<!doctype html><script type="module" src="engine.js"></script>',
    'engine.js': await bundle('baseline/engine.ts', options),
    'model.js': await bundle('baseline/model.worker.ts', options),
  });
}
