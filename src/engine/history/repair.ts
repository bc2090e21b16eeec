import { sumBy } from 'es-toolkit';
import type { Context } from '../context';
import type { State } from '../state/state';

const BATCH_SIZE = 50;

export async function reindexChat({ chats, turnIndex }: State, key: string): Promise<void> {
  turnIndex.recordEdit(key, undefined, await chats.get(key));
}

/** Compares inside a change, where no chat can be half saved. */
async function findWrongChats(context: Context): Promise<void> {
  await (await context.state()).chats.all();
  await context.change(async ({ state: { chats, turnIndex }, writes }) => {
    await turnIndex.save(writes);
    const [stored, shards] = [await chats.all(), await turnIndex.shards()];
    const indexed = new Map(shards.flatMap((shard) => shard.chats));
    for (const key of [...stored.keys(), ...indexed.keys()])
      if (stored.get(key)?.turnCount !== indexed.get(key)) turnIndex.wrong.add(key);
    turnIndex.checked = 'by-chat';
  });
}

/**
 * Adds missing chats to the index and removes deleted ones, one batch at a time. Returns whether there were any.
 * `by-count` is cheap enough for every start. `by-chat` reads the list of chats, which a search needs anyway.
 */
export async function repairIndex(context: Context, how: 'by-count' | 'by-chat'): Promise<boolean> {
  const { turnIndex } = await context.state();
  const shards = await turnIndex.shards();
  if (how === 'by-count' && turnIndex.checked === 'no') {
    const count = await context.store.count('chats');
    if (sumBy(shards, ({ chats }) => chats.length) === count) turnIndex.checked = how;
  }
  if (![how, 'by-chat'].includes(turnIndex.checked) || shards.some(({ isDamaged }) => isDamaged))
    await findWrongChats(context);
  if (turnIndex.wrong.size === 0) return false;
  await context.change(async ({ state }) => {
    const keys = [...state.turnIndex.wrong].slice(0, BATCH_SIZE);
    for (const key of keys) state.turnIndex.wrong.delete(key);
    await Promise.all(keys.map((key) => reindexChat(state, key)));
  });
  return true;
}
