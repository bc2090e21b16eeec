// Adds Keepsake's licence to each build, and the licences of the libraries whose code is in the bundles.
import { copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { WxtHooks } from 'wxt';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGE_FOLDER = /^(?!\0).*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice)/i;

/** Packages that are published with other packages inside. The bundler does not see the inner ones. */
const INLINED: Record<string, string[]> = {
  '@huggingface/transformers': ['@huggingface/jinja', '@huggingface/tokenizers'],
};

const SEE_ONNX_RUNTIME = 'See onnxruntime.txt, and onnxruntime-components.txt for what is compiled into ort/.';

/** Packages that are published without a licence file. Their licences are in public/licences. */
const WITHOUT_LICENCE_FILE: Record<string, string> = {
  'onnxruntime-common': SEE_ONNX_RUNTIME,
  'onnxruntime-web': SEE_ONNX_RUNTIME,
  '@wxt-dev/browser': 'See wxt.txt.',
  wxt: 'See wxt.txt.',
};

const bundled = new Set<string>();

const recordModules = (): Plugin => ({
  name: 'record-modules',
  generateBundle(_, bundle) {
    for (const id of Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])))
      bundled.add(id);
  },
});

async function licenceTextsOf(folder: string): Promise<string[]> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => LEGAL_FILE.test(file)).toSorted();
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  const text = texts.join('\n').trim() || WITHOUT_LICENCE_FILE[name];
  if (!text) throw new Error(`${name} is bundled and has no licence file. Add its text to public/licences.`);
  const inlined = await Promise.all(
    (INLINED[name] ?? []).map((inner) => licenceTextsOf(join(PROJECT, 'node_modules', inner))),
  );
  return [`===== ${name} ${version} (${license}) =====\n\n${text}\n`, ...inlined.flat()];
}

/** The licences of the packages that these bundled files belong to. */
export async function licencesFor(files: string[]): Promise<string> {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[0] ?? []));
  return (await Promise.all([...folders].map(licenceTextsOf))).flat().toSorted().join('\n');
}

export const licenceHooks: Partial<WxtHooks> = {
  'build:before': () => bundled.clear(),
  'vite:build:extendConfig'(_, config) {
    (config.plugins ??= []).push(recordModules());
    config.worker = { ...config.worker, plugins: () => [recordModules()] };
  },
  async 'build:done'({ config: { outDir } }) {
    await writeFile(join(outDir, 'licences/libraries.txt'), await licencesFor([...bundled]));
    await copyFile(join(PROJECT, 'LICENSE'), join(outDir, 'LICENSE'));
  },
};
