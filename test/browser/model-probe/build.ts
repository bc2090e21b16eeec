import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'wxt';
import { copyRuntime, packModels } from '../../../tools/model/pack';

const root = fileURLToPath(new URL('.', import.meta.url));
const project = join(root, '../../..');

/** Builds a test extension with the real manifest and models. Its background lets a test call the model host. */
export async function buildProbe(outDir: string): Promise<void> {
  await Promise.all([packModels(), copyRuntime()]);
  for (const browser of ['chrome', 'firefox']) {
    await build({
      root,
      browser,
      outDir,
      configFile: join(project, 'wxt.config.ts'),
      publicDir: join(project, 'public'),
      // Chrome refuses an extension whose options page is missing.
      manifest: { options_ui: { page: 'probe.html' } },
      // Use two WASM threads where threads are allowed, regardless of this machine's cores.
      vite: () => ({ define: { 'navigator.hardwareConcurrency': '4' } }),
    });
  }
}
