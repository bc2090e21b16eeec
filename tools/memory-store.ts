import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { Store } from '../src/store/store';

/** An empty store that lives in this process. */
export const createMemoryStore = (): Store => new Store({ indexedDB: new IDBFactory(), IDBKeyRange });
