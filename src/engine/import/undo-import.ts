import { chunk } from 'es-toolkit';
import type { RequestOf } from '../../domain/protocol';
import { saveBranch } from '../capture/branch';
import type { Context } from '../context';
import type { Change } from '../state/change';

const CHATS_AT_ONCE = 50;

async function takeOut(change: Change, key: string, id: string): Promise<void> {
  const stored = await change.state.chats.get(key);
  if (!stored?.chat.imports?.includes(id)) return;
  const turns = stored.turns.filter(({ importedBy }) => importedBy !== id);
  const imports = stored.chat.imports.filter((other) => other !== id);
  const chat = { ...stored.chat, imports, updatedAt: turns.at(-1)?.at ?? 0, title: turns[0] ? stored.chat.title : '' };
  await saveBranch(change, { chat, turns }, change.state.jobs.get(key)?.queuedAt);
  // An exclusion must hold for the next import too.
  if (turns.length === 0 && chat.unseen && chat.pauses.length === 0) await change.dropChat(key);
}

/**
 * Removes the turns that an import added and what they taught. Chats opened since, and memories that the user has
 * edited or decided on, stay. The record goes last, so that an undo that was cut short can be made again.
 */
export async function undoImport(context: Context, { id }: RequestOf<'undoImport'>): Promise<void> {
  const chats = await (await context.state()).chats.all();
  const keys = [...chats.values()].filter(({ imports }) => imports?.includes(id)).map(({ key }) => key);
  for (const batch of chunk(keys, CHATS_AT_ONCE)) {
    await context.change(async (change) => {
      for (const key of batch) await takeOut(change, key, id);
    });
  }
  await context.change(async (change) => {
    const { profile, ledger } = change.state;
    const named = (await change.store.get('imports', id))?.spaces ?? [];
    const remaining = [...(await change.state.chats.all()).values(), ...ledger.shelf.all().map(({ claim }) => claim)];
    const inUse = new Set(remaining.map(({ space }) => space));
    change.setProfile({ spaces: profile.spaces.filter((space) => inUse.has(space.id) || !named.includes(space.id)) });
    change.writes.delete('imports', id);
  });
}
