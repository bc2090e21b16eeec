import { wrap } from 'comlink';
import pTimeout from 'p-timeout';
import type { Gpu } from '../bulk-runner';
import type { OnnxRunner } from '../onnx-runner';
import type { Device, Runner } from '../runner';

const GPU_DEADLINE_MS = 30_000;

const spawn = (device: Device): Worker =>
  new Worker(new URL('./runner.worker.ts', import.meta.url), { type: 'module', name: device });

// Comlink's types lose the link between an encoder and its outputs.
const connect = (worker: Worker): OnnxRunner => wrap(worker) as unknown as OnnxRunner;

/** An error in this worker bubbles up to the page, which ends the whole model. */
export function startCpuRunner(): OnnxRunner {
  const worker = spawn('cpu');
  // This also keeps hold of it. Firefox collects an idle worker that only its own awaited reply refers to.
  addEventListener('error', () => worker.terminate());
  return connect(worker);
}

/** An error or a hang in this worker only fails its runs. */
export async function startGpuRunner(): Promise<Gpu | undefined> {
  if (!('gpu' in navigator) || !(await navigator.gpu.requestAdapter())) return undefined;
  const worker = spawn('webgpu');
  const remote = connect(worker);
  const ended = new AbortController();
  const stop = (): void => {
    worker.terminate();
    ended.abort();
  };
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    stop();
  });
  const run: Runner = (encoder, batch) =>
    pTimeout(remote.run(encoder, batch), { milliseconds: GPU_DEADLINE_MS, signal: ended.signal });
  return { run, stop };
}
