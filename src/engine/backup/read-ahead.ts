import { chunk, noop } from 'es-toolkit';
import type { Chats } from '../state/chats';

/** Fewer than `Chats` keeps at hand. */
const AT_ONCE = 10;

/** The items in order, with the chats of the next few already being read. One by one, most of the time is waiting. */
export function* readingAhead<Item>(
  chats: Chats,
  items: Item[],
  keyOf: (item: Item) => string | undefined,
): Generator<Item> {
  for (const some of chunk(items, AT_ONCE)) {
    for (const key of some.flatMap((item) => keyOf(item) ?? [])) chats.get(key).catch(noop);
    yield* some;
  }
}
