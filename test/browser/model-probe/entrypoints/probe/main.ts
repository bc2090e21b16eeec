import { startGpuRunner } from '../../../../../src/model/browser/start-runner';
import { createModel } from '../../../../../src/model/create-model';
import { givesKnownAnswers } from '../../../../../src/model/known-answers';
import { loadVocabulary } from '../../../../../src/model/vocabulary';

/** SwiftShader is never faster than WASM, so the host would never choose it. */
async function openGpuModel(): Promise<object | undefined> {
  const gpu = await startGpuRunner();
  if (!gpu) return undefined;
  const vocabulary = await loadVocabulary(async (name) => (await fetch(`/models/${name}`)).arrayBuffer());
  return createModel(vocabulary, { live: gpu.run, bulk: gpu.run });
}

Object.assign(window, { openGpuModel, givesKnownAnswers });
