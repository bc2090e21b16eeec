import type { Device } from '../runner';

/** The worker answers on the port that comes with its first message. */
export const spawnRunner = (device: Device): Worker =>
  new Worker(new URL('./runner.worker.ts', import.meta.url), { type: 'module', name: device });
