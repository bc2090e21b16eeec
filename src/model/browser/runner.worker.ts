import { env } from '@huggingface/transformers';
import { expose } from 'comlink';
import { ORT_BUILDS, WEIGHTS_FILE } from '../files';
import { createOnnxRunner } from '../onnx-runner';
import type { Device } from '../runner';
import { wasmThreads } from './threads';

const device = self.name as Device;
const build = `${location.origin}/ort/${ORT_BUILDS[device]}`;

// The defaults fetch from the network, and import ORT from a blob, which the extension's policy forbids.
Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, useBrowserCache: false, useWasmCache: false });
Object.assign(env.backends.onnx.wasm!, {
  wasmPaths: { mjs: `${build}.mjs`, wasm: `${build}.wasm` },
  numThreads: device === 'cpu' ? wasmThreads() : 1,
});

expose(
  createOnnxRunner('/models', device, {
    device: device === 'cpu' ? 'wasm' : 'webgpu',
    session_options: {
      externalData: [{ path: WEIGHTS_FILE, data: WEIGHTS_FILE }],
      // The CPU's graph is packed in its final form, and looking for more to fuse takes a third of the load.
      graphOptimizationLevel: device === 'cpu' ? 'disabled' : 'all',
    },
  }),
);
