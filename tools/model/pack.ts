import { createHash } from 'node:crypto';
import { readdir, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ORT_BUILDS, WEIGHTS_FILES } from '../../src/model/files';
import { ENCODERS } from '../../src/model/runner';
import { combineBytes } from '../../src/model/weights';
import { BASE } from './base';
import { Checkpoint } from './checkpoint';
import { fetchBaseFile } from './fetch-base';
import { packEncoder } from './pack-encoder';
import { packVocabulary } from './pack-vocabulary';
import { writeAtomically, writeFiles, type Files } from './write-files';

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const weightsPath = (encoder: string): string => inProject(`training/weights/${encoder}.safetensors`);
const COMMON_PIECES = inProject('training/weights/common-pieces.txt');

export const MODELS_FOLDER = inProject('public/models');

/** Brings `public/models` up to date with the tuned weights. */
export async function packModels(): Promise<void> {
  const packer = inProject('tools/model');
  const sources = (await readdir(packer)).toSorted().map((name) => join(packer, name));
  const formats = ['files', 'embedding-table', 'weights'].map((name) => inProject(`src/model/${name}.ts`));
  const inputs = [...sources, ...formats, COMMON_PIECES, ...ENCODERS.map(weightsPath)];
  await refresh(MODELS_FOLDER, inputs, async () => {
    const tokenizer = await fetchBaseFile(BASE.tokenizer);
    const common = (await readFile(COMMON_PIECES, 'utf8')).split(/\r?\n/);
    const files = packVocabulary(new Checkpoint(await fetchBaseFile(BASE.weights)), tokenizer.toString(), common);
    for (const encoder of ENCODERS) {
      Object.assign(files, packEncoder(encoder, new Checkpoint(await readFile(weightsPath(encoder)))));
    }
    combineBytes(files[WEIGHTS_FILES.reader] as Uint8Array, files[WEIGHTS_FILES.retriever] as Uint8Array, -1);
    return files;
  });
}

/** Brings `public/ort` up to date: an extension may not load code from the network. */
export async function copyRuntime(): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  const names = Object.values(ORT_BUILDS).flatMap((build) => [`${build}.mjs`, `${build}.wasm`]);
  const source = (name: string): string => resolve(`onnxruntime-web/${name}`);
  await refresh(inProject('public/ort'), names.map(source), async () =>
    Object.fromEntries(await Promise.all(names.map(async (name) => [name, await readFile(source(name))]))),
  );
}

async function refresh(folder: string, inputs: string[], make: () => Promise<Files>): Promise<void> {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(await readFile(input));
  const stamp = hash.digest('hex');
  const stampPath = join(folder, 'inputs.sha256');
  if (stamp === (await readFile(stampPath, 'utf8').catch(() => undefined))) return;

  const files = await make();
  // The stamp goes first and comes back last, so that an interrupted run is never taken for a finished one.
  await rm(stampPath, { force: true });
  await rm(folder, { recursive: true, force: true });
  await writeFiles(folder, files);
  await writeAtomically(stampPath, stamp);
}
