import type { Model, ModelStatus } from '../../domain/model';
import { createBulkRunner } from '../bulk-runner';
import { createModel } from '../create-model';
import { givesKnownAnswers } from '../known-answers';
import type { OnnxRunner } from '../onnx-runner';
import { loadVocabulary } from '../vocabulary';
import { startCpuRunner, startGpuRunner } from './start-runner';
import { wasmThreads } from './threads';

export interface ModelService extends Omit<Model, 'versions'> {
  status(): Promise<ModelStatus>;
}

/** A run cannot be interrupted, so live and bulk work each have a worker, and live work never queues behind bulk. */
export async function loadModelService(): Promise<ModelService> {
  const live = startCpuRunner();
  const [vocabulary] = await Promise.all([
    loadVocabulary(async (name) => (await fetch(`/models/${name}`)).arrayBuffer()),
    live.preload('retriever'),
  ]);

  let cpu: OnnxRunner | undefined;
  const bulk = createBulkRunner({
    cpu: (encoder, batch) => (cpu ??= startCpuRunner()).run(encoder, batch),
    openGpu: startGpuRunner,
    isCorrect: (run) => givesKnownAnswers(createModel(vocabulary, { live: run, bulk: run })),
  });
  return {
    ...createModel(vocabulary, { live: (encoder, batch) => live.run(encoder, batch), bulk: bulk.run }),
    status: async () => ({ state: 'ready', backend: bulk.usesGpu() ? 'webgpu' : 'wasm', threads: wasmThreads() }),
  };
}
