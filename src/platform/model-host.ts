import pLimit from 'p-limit';
import pTimeout from 'p-timeout';
import versions from '../../training/weights/versions.json';
import type { Model, ModelStatus, Urgency } from '../domain/model';
import { connectToModel, type ModelConnection } from './model-connection';
import { createModelPage } from './model-page';

export interface HostedModel extends Model {
  /** Loads the retriever before it is needed, and delays the idle shutdown. */
  warmUp(): void;
  status(): ModelStatus;
}

type Request<T> = (service: ModelConnection['service']) => Promise<T>;

/** A call that takes longer has hung. Bulk work may first have to load the reader, or to give up on the GPU. */
const DEADLINE_MS = { live: 10_000, bulk: 60_000, perItem: 2000 };

/** The model as the background sees it. Nothing starts before the first call. */
export function hostModel(): HostedModel {
  const page = createModelPage();
  const oneBulkCall = pLimit(1);
  // Opening and closing run one at a time, so that a late close never ends a new worker.
  const oneOpenOrClose = pLimit(1);
  let current: Promise<ModelConnection> | undefined;
  let status: ModelStatus = { state: 'asleep' };
  let pending = 0;

  function connect(): Promise<ModelConnection> {
    status = { state: 'loading' };
    const connecting: Promise<ModelConnection> = oneOpenOrClose(async () => {
      const connection = await connectToModel(page);
      connection.ended.signal.addEventListener('abort', () => {
        if (connecting === current) void discard(pending === 0 ? 'asleep' : 'failed');
      });
      return connection;
    });
    return connecting;
  }

  function discard(state: 'asleep' | 'failed'): Promise<void> {
    const discarded = current;
    current = undefined;
    status = { state };
    return oneOpenOrClose(async () => {
      (await discarded?.catch(() => undefined))?.ended.abort(new Error('The model stopped.'));
      await page.close();
    });
  }

  async function callNow<T>(urgency: Urgency, milliseconds: number, request: Request<T>): Promise<T> {
    const connecting = (current ??= connect());
    pending++;
    try {
      const { service, ended } = await connecting;
      // Once it is ready, only bulk work changes the status.
      const isKnown = urgency === 'live' && status.state === 'ready';
      const answers = Promise.all([request(service), isKnown ? undefined : service.status()]);
      const [result, latest] = await pTimeout(answers, { milliseconds, signal: ended.signal });
      if (latest && connecting === current) status = latest;
      return result;
    } catch (error) {
      // After one failed run, transformers.js rejects every later one.
      if (connecting === current) void discard('failed');
      throw error;
    } finally {
      pending--;
    }
  }

  function call<T>(urgency: Urgency, items: number, request: Request<T[]>): Promise<T[]> {
    if (items === 0) return Promise.resolve([]);
    const run = (): Promise<T[]> => callNow(urgency, DEADLINE_MS[urgency] + items * DEADLINE_MS.perItem, request);
    return urgency === 'live' ? run() : oneBulkCall(run);
  }

  const embed: Model['embed'] = (texts, urgency) =>
    call(urgency, texts.length, (service) => service.embed(texts, urgency));

  return {
    versions,
    embed,
    read: (passages) => call('bulk', passages.length, (service) => service.read(passages)),
    relate: (pairs) => call('bulk', pairs.length, (service) => service.relate(pairs)),
    // A failure shows in the status.
    warmUp: () => void embed(['Hello'], 'live').catch(() => {}),
    status: () => status,
  };
}
