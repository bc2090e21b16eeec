import type { LimitFunction } from 'p-limit';

type ForEach<Item, Result> = (items: Item[]) => Promise<Result[]>;

/** Queues calls to `run`. Those that wait at the same time become one call, and succeed or fail together. */
export function mergeWaitingCalls<Item, Result>(
  queue: LimitFunction,
  run: ForEach<Item, Result>,
): ForEach<Item, Result> {
  let waiting: { items: Item[]; results: Promise<Result[]> } | undefined;

  function runWaiting(): Promise<Result[]> {
    const { items } = waiting!;
    waiting = undefined;
    return run(items);
  }

  return async (items) => {
    waiting ??= { items: [], results: queue(runWaiting) };
    const end = waiting.items.push(...items);
    return (await waiting.results).slice(end - items.length, end);
  };
}
