import pLimit from 'p-limit';
import pTimeout from 'p-timeout';
import versions from '../../training/weights/versions.json';
import type { Model, ModelStatus, Urgency } from '../domain/model';
import { mergeWaitingCalls } from './merge-calls';
import { connectToModel, type ModelConnection } from './model-connection';
import { createModelPage } from './model-page';

export interface HostedModel extends Model {
  /** Loads the retriever before it is needed, and delays the idle shutdown. */
  warmUp(): void;
  status(): ModelStatus;
}

type Service = ModelConnection['service'];
type Request<T> = (service: Service) => Promise<T>;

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

  function caller<Item, Result>(
    urgency: Urgency,
    request: (service: Service, items: Item[]) => Promise<Result[]>,
  ): (items: Item[]) => Promise<Result[]> {
    const now = (items: Item[]): Promise<Result[]> =>
      callNow(urgency, DEADLINE_MS[urgency] + items.length * DEADLINE_MS.perItem, (service) => request(service, items));
    const call = urgency === 'live' ? now : mergeWaitingCalls(oneBulkCall, now);
    return async (items) => (items.length === 0 ? [] : call(items));
  }

  const embed = {
    live: caller('live', (service, texts: string[]) => service.embed(texts, 'live')),
    bulk: caller('bulk', (service, texts: string[]) => service.embed(texts, 'bulk')),
  };

  return {
    versions,
    embed: (texts, urgency) => embed[urgency](texts),
    read: caller('bulk', (service, passages) => service.read(passages)),
    relate: caller('bulk', (service, pairs) => service.relate(pairs)),
    prefersLargeBatches: () => status.backend === 'webgpu',
    // A failure shows in the status.
    warmUp: () => void embed.live(['Hello']).catch(() => {}),
    status: () => status,
  };
}
