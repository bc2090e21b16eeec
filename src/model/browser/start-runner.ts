import { wrap } from 'comlink';
import pTimeout from 'p-timeout';
import type { OnnxRunner } from '../onnx-runner';
import type { Runner } from '../runner';
import { spawnRunner } from './spawn-runner';

const GPU_DEADLINE_MS = 30_000;

// Comlink's types lose the link between an encoder and its outputs.
const connect = (port: MessagePort): OnnxRunner => wrap(port) as unknown as OnnxRunner;

/** The page starts this worker, since in Firefox one that a worker starts now and then never loads. */
export function startCpuRunner(): OnnxRunner {
  const { port1, port2 } = new MessageChannel();
  postMessage('runner', { transfer: [port2] });
  return connect(port1);
}

/** An error or a hang in this worker only fails its runs. */
export async function startGpuRunner(): Promise<{ run: Runner; stop(): void } | undefined> {
  if (!('gpu' in navigator) || !(await navigator.gpu.requestAdapter())) return undefined;
  const { port1, port2 } = new MessageChannel();
  const worker = spawnRunner('webgpu');
  worker.postMessage('serve', [port2]);
  const remote = connect(port1);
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
