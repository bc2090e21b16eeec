import { once } from 'es-toolkit';
import type { Model, ModelStatus } from '../../domain/model';
import { inBatches } from '../batches';
import { createBulkRunner } from '../bulk-runner';
import { createModel } from '../create-model';
import { givesKnownAnswers } from '../known-answers';
import type { Runner } from '../runner';
import { loadVocabulary } from '../vocabulary';
import { PACKAGED } from './packaged';
import { startCpuRunner, startGpuRunner } from './start-runner';
import { wasmThreads } from './threads';

export interface ModelService extends Pick<Model, 'embed' | 'read' | 'relate'> {
  status(): Promise<ModelStatus>;
}

/** The rarer English and Chinese words are read once the first draft has been answered, so that later ones need not wait. */
const RARE_WORDS_AFTER_MS = 500;

/**
 * A run cannot be interrupted, so each encoder has a worker. A draft never waits for the reader, and waits for at most
 * one small batch of the retriever's bulk work.
 */
export async function loadModelService(): Promise<ModelService> {
  const retriever = startCpuRunner();
  const [vocabulary] = await Promise.all([loadVocabulary(PACKAGED.read), retriever.preload('retriever')]);
  // A failure shows in the first call that needs one of these words.
  setTimeout(() => vocabulary.words.loadLevel(1).catch(() => {}), RARE_WORDS_AFTER_MS);

  const reader = once(startCpuRunner);
  const run: Runner = (encoder, batch) => (encoder === 'retriever' ? retriever : reader()).run(encoder, batch);
  const cpu = inBatches(run, 'cpu', vocabulary);
  const bulk = createBulkRunner({
    cpu,
    async openGpu() {
      const gpu = await startGpuRunner();
      return gpu && { encode: inBatches(gpu.run, 'webgpu', vocabulary), stop: gpu.stop };
    },
    isCorrect: (encode) => givesKnownAnswers(createModel(vocabulary, { live: encode, bulk: encode })),
  });
  return {
    ...createModel(vocabulary, { live: cpu, bulk: bulk.encode }),
    status: async () => ({ state: 'ready', backend: bulk.usesGpu() ? 'webgpu' : 'wasm', threads: wasmThreads() }),
  };
}
