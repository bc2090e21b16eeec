import type { PretrainedModelOptions } from '@huggingface/transformers';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Model } from '../src/domain/model';
import { inBatches } from '../src/model/batches';
import { createModel } from '../src/model/create-model';
import type { ReadFile } from '../src/model/files';
import { createOnnxRunner, loadEncoder } from '../src/model/onnx-runner';
import type { Runner } from '../src/model/runner';
import { loadVocabulary, type Vocabulary } from '../src/model/vocabulary';
import { MODELS_FOLDER, packModels } from './model/pack';

const read: ReadFile = async (name) => new Uint8Array(await readFile(join(MODELS_FOLDER, name))).buffer;

/** The shipped model on the native runtime. */
export async function loadNodeModel(): Promise<Model> {
  const vocabulary = await loadNodeVocabulary();
  const encode = inBatches(createNativeRunner(), 'cpu', vocabulary);
  return createModel(vocabulary, { live: encode, bulk: encode });
}

export async function loadNodeVocabulary(): Promise<Vocabulary> {
  await packModels();
  return loadVocabulary(read);
}

export const nativeOptions = (): PretrainedModelOptions['session_options'] => ({
  // 0 leaves the choice to the runtime.
  intraOpNumThreads: Number(process.env.KEEPSAKE_THREADS ?? 0),
  // Without this, int8 products overflow on x86 processors that lack VNNI.
  extra: { session: { x64quantprecision: '1' } },
});

const createNativeRunner = (): Runner =>
  createOnnxRunner((encoder) =>
    loadEncoder({ folder: MODELS_FOLDER, read }, encoder, 'cpu', { device: 'cpu', session_options: nativeOptions() }),
  ).run;
