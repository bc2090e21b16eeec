import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import type { Keyring } from '../src/domain/lock';
import { Store } from '../src/store/store';

export function createMemoryKeyring(): Keyring {
  let held: Uint8Array | undefined;
  return { get: async () => held, set: async (secret) => void (held = secret) };
}

/** An in-memory store. It is empty unless it is given another store's `indexedDB`. */
export const createMemoryStore = (indexedDB = new IDBFactory(), keyring = createMemoryKeyring()): Store =>
  new Store({ indexedDB, IDBKeyRange }, keyring);
