import { deepEqual } from 'node:assert/strict';

export const EVERYTHING = { chats: true, sent: true };

/** An in-memory folder. `files` is what a sync tool would copy. */
export function memoryFolder(files = new Map<string, Uint8Array>()) {
  return {
    files,
    list: async () => [...files].map(([name, bytes]) => ({ name, size: bytes.length })),
    read: async (name) => files.get(name),
    write: async (name, bytes) => void files.set(name, bytes),
    delete: async (name) => void files.delete(name),
  };
}

/** Runs one sync round, and then the background work. */
export async function sync(user, options?) {
  await user.engine.sync(options);
  await user.engine.catchUp();
}

/** Returns the sync code. */
export async function startSync(user, folder, travels = EVERYTHING, name = 'first') {
  user.folder = folder;
  deepEqual(await user.does.startSync({ path: '/sync', name, travels }), {});
  await sync(user);
  return (await user.does.syncStatus({})).code;
}

export async function joinSync(user, folder, code, name = 'second') {
  user.folder = folder;
  deepEqual(await user.does.joinSync({ path: '/sync', name, code }), {});
  await sync(user);
}
