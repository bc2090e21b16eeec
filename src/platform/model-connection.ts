import { wrap, type Remote } from 'comlink';
import { delay } from 'es-toolkit';
import type { ModelService } from '../model/browser/model-service';
import type { ModelPage } from './model-page';

export interface ModelConnection {
  service: Remote<ModelService>;
  /** Aborted when the worker has died or the host has discarded it. */
  ended: AbortController;
}

/** A worker can fail to load without any error, so the first attempt has a short deadline. */
const LOAD_DEADLINE_MS = { first: 15_000, second: 60_000 };
const POLL_MS = 10;

/** Connects to the running worker, or starts one and waits until it has loaded. */
export const connectToModel = (page: ModelPage): Promise<ModelConnection> =>
  connectWithin(page, LOAD_DEADLINE_MS.first).catch(async () => {
    await page.close();
    return connectWithin(page, LOAD_DEADLINE_MS.second);
  });

async function connectWithin(page: ModelPage, milliseconds: number): Promise<ModelConnection> {
  const found = await page.find();
  const name = found ?? `model-${crypto.randomUUID()}`;
  if (!found) await page.open(name);
  await untilReady(page, name, milliseconds);

  const channel = new BroadcastChannel(name);
  const ended = new AbortController();
  ended.signal.addEventListener('abort', () => channel.close());
  // The browser frees the worker's lock however the worker dies.
  void navigator.locks.request(name, () => ended.abort(new Error('The model stopped.')));
  return { service: wrap<ModelService>(channel), ended };
}

async function untilReady(page: ModelPage, name: string, milliseconds: number): Promise<void> {
  const deadline = performance.now() + milliseconds;
  while (!(await navigator.locks.query()).held?.some((lock) => lock.name === name)) {
    if (performance.now() > deadline || (await page.find()) !== name) throw new Error('The model could not be loaded.');
    await delay(POLL_MS);
  }
}
