import { chunk, noop } from 'es-toolkit';
import type { Chats } from '../state/chats';

/** Must be less than the cache size of `Chats`. */
const READ_AHEAD = 10;

/** Yields the items in order while prefetching the next few chats. Reading one at a time would mostly be waiting. */
export function* withChatsPrefetched<Item>(
  chats: Chats,
  items: Item[],
  keyOf: (item: Item) => string | undefined,
): Generator<Item> {
  for (const batch of chunk(items, READ_AHEAD)) {
    for (const key of batch.flatMap((item) => keyOf(item) ?? [])) chats.get(key).catch(noop);
    yield* batch;
  }
}
