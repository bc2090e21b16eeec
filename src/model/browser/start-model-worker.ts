import { spawnRunner } from './spawn-runner';

/**
 * Starts the model's worker, and each runner that it asks for. `onEnd` is called when one has crashed or the model has
 * gone idle. Returns a function that ends them all.
 */
export function startModelWorker(name: string, onEnd: () => void): () => void {
  const workers: Worker[] = [];
  function adopt(worker: Worker): Worker {
    workers.push(worker);
    worker.addEventListener('error', onEnd);
    return worker;
  }
  // The retriever's runner takes longest to load, so it starts before it is asked for.
  const started = [adopt(spawnRunner('cpu'))];
  const startRunner = (port: MessagePort): void =>
    (started.pop() ?? adopt(spawnRunner('cpu'))).postMessage('serve', [port]);
  const model = adopt(new Worker(new URL('./model.worker.ts', import.meta.url), { type: 'module', name }));
  model.addEventListener('message', ({ ports: [port] }) => (port ? startRunner(port) : onEnd()));
  return () => workers.forEach((worker) => worker.terminate());
}
