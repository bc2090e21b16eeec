import { env, type PreTrainedModel } from '@huggingface/transformers';
import { expose } from 'comlink';
import { free } from '../../domain/free';
import { ORT_BUILDS } from '../files';
import { createOnnxRunner, loadEncoder, type OnnxRunner } from '../onnx-runner';
import type { Device, Encoder } from '../runner';
import { PACKAGED } from './packaged';
import { wasmThreads } from './threads';

const device = self.name as Device;
const build = `${location.origin}/ort/${ORT_BUILDS[device]}`;

// The defaults fetch from the network, and import ORT from a blob, which the extension's policy forbids.
Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, useBrowserCache: false, useWasmCache: false });
Object.assign(env.backends.onnx.wasm!, {
  wasmPaths: { mjs: `${build}.mjs`, wasm: `${build}.wasm` },
  numThreads: device === 'cpu' ? wasmThreads() : 1,
});

const open = (encoder: Encoder): Promise<PreTrainedModel> =>
  loadEncoder(PACKAGED, encoder, device, {
    device: device === 'cpu' ? 'wasm' : 'webgpu',
    // The CPU's graph is packed in its final form, and looking for more to fuse takes a third of the load.
    session_options: { graphOptimizationLevel: device === 'cpu' ? 'disabled' : 'all' },
  });

const { preload, run } = createOnnxRunner(open);
const runner: OnnxRunner = {
  preload,
  // The batch is this worker's own copy.
  run: (encoder, batch) => run(encoder, batch).finally(() => free(batch.embeddings)),
};

addEventListener('message', ({ ports: [port] }) => expose(runner, port), { once: true });
