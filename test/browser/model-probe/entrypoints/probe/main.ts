import { startGpuRunner } from '../../../../../src/model/browser/start-runner';
import { inBatches } from '../../../../../src/model/batches';
import { createModel } from '../../../../../src/model/create-model';
import { givesKnownAnswers } from '../../../../../src/model/known-answers';
import { PACKAGED } from '../../../../../src/model/browser/packaged';
import { loadVocabulary } from '../../../../../src/model/vocabulary';

/** Uses the GPU runner directly. The host would never choose it, because SwiftShader is slower than WASM. */
async function openGpuModel(): Promise<object | undefined> {
  const gpu = await startGpuRunner();
  if (!gpu) return undefined;
  const vocabulary = await loadVocabulary(PACKAGED.read);
  // On SwiftShader, a batch of the GPU's size can miss the runner's deadline.
  const encode = inBatches(gpu.run, 'cpu', vocabulary);
  return createModel(vocabulary, { live: encode, bulk: encode });
}

Object.assign(window, { openGpuModel, givesKnownAnswers });
