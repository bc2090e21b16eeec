import type { Device } from '../runner';

/** The worker answers on `port`. */
export function spawnRunner(device: Device, port: MessagePort): Worker {
  const worker = new Worker(new URL('./runner.worker.ts', import.meta.url), { type: 'module', name: device });
  worker.postMessage('serve', [port]);
  return worker;
}
