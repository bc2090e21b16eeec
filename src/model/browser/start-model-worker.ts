/** `onEnd` is called when the worker has crashed or has gone idle. The caller then disposes of it. */
export function startModelWorker(name: string, onEnd: () => void): Worker {
  const worker = new Worker(new URL('./model.worker.ts', import.meta.url), { type: 'module', name });
  worker.addEventListener('error', onEnd);
  worker.addEventListener('message', onEnd);
  return worker;
}
