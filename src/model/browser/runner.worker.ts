import { env, type PreTrainedModel } from '@huggingface/transformers';
import { expose } from 'comlink';
import { ORT_BUILDS, WEIGHTS_FILE } from '../files';
import { createOnnxRunner, loadEncoder } from '../onnx-runner';
import type { Device, Encoder } from '../runner';
import { wasmThreads } from './threads';

const device = self.name as Device;
const build = `${location.origin}/ort/${ORT_BUILDS[device]}`;

// The defaults fetch from the network, and import ORT from a blob, which the extension's policy forbids.
Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, useBrowserCache: false, useWasmCache: false });
Object.assign(env.backends.onnx.wasm!, {
  wasmPaths: { mjs: `${build}.mjs`, wasm: `${build}.wasm` },
  numThreads: device === 'cpu' ? wasmThreads() : 1,
});

async function open(encoder: Encoder): Promise<PreTrainedModel> {
  const folder = `/models/${encoder}`;
  const weights = await (await fetch(`${folder}/${WEIGHTS_FILE}`)).arrayBuffer();
  const model = await loadEncoder(folder, device, {
    device: device === 'cpu' ? 'wasm' : 'webgpu',
    session_options: {
      externalData: [{ path: WEIGHTS_FILE, data: new Uint8Array(weights) }],
      // The CPU's graph is packed in its final form, and looking for more to fuse takes a third of the load.
      graphOptimizationLevel: device === 'cpu' ? 'disabled' : 'all',
    },
  });
  // ORT has its own copy. This worker makes so little garbage that ours would stay for minutes.
  weights.transfer(0);
  return model;
}

addEventListener('message', ({ ports: [port] }) => expose(createOnnxRunner(open), port), { once: true });
