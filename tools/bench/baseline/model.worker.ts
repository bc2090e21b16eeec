import { env, pipeline } from '@huggingface/transformers';
import { expose } from 'comlink';
import { ORT_BUILDS } from '../../../src/model/files';

const build = `${location.origin}/ort/${ORT_BUILDS.cpu}`;
Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, useBrowserCache: false, useWasmCache: false });
Object.assign(env.backends.onnx.wasm!, { wasmPaths: { mjs: `${build}.mjs`, wasm: `${build}.wasm` }, numThreads: 1 });

const loading = pipeline('feature-extraction', 'base', { dtype: 'q8', device: 'wasm' });

export async function embed(text: string): Promise<Float32Array> {
  return (await (await loading)(text, { pooling: 'mean', normalize: true })).data as Float32Array;
}

expose(embed);
