// Reads and writes raw IndexedDB databases, without any of the extension's code.
export interface RawDatabase {
  name: string;
  version: number;
  tables: Record<string, { key: string; body?: Uint8Array }[]>;
}

const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export async function readRaw(indexedDB: IDBFactory): Promise<RawDatabase[]> {
  const found: RawDatabase[] = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name!));
    const tables: RawDatabase['tables'] = {};
    for (const table of database.objectStoreNames)
      tables[table] = await done(database.transaction(table).objectStore(table).getAll());
    found.push({ name: database.name, version: database.version, tables });
    database.close();
  }
  return found;
}

export async function writeRaw(indexedDB: IDBFactory, databases: RawDatabase[]): Promise<IDBFactory> {
  for (const { name, version, tables } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [table, rows] of Object.entries(tables)) {
        const created = opening.result.createObjectStore(table, { keyPath: 'key' });
        for (const row of rows) created.put(row);
      }
    };
    (await done(opening)).close();
  }
  return indexedDB;
}

export const rawToJson = (databases: RawDatabase[]): string =>
  JSON.stringify(databases, (key, value) => (key === 'body' ? Buffer.from(value).toString('base64') : value));

export const rawFromJson = (json: string): RawDatabase[] =>
  JSON.parse(json, (key, value) => (key === 'body' ? new Uint8Array(Buffer.from(value, 'base64')) : value));
