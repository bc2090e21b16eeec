import { Dexie, type DexieOptions, type Table } from 'dexie';
import { Refusal } from '../domain/refusal';
import { plainCodec, type Codec } from './codec';
import { TABLE_NAMES, type TableName, type Tables } from './tables';

const FORMAT_VERSION = 1;

/** Rows to be written together or not at all. A later write to a key replaces an earlier one. */
export class Writes {
  readonly rows = new Map<string, { table: TableName; key: string; value?: unknown }>();

  put<Name extends TableName>(table: Name, key: string, value: Tables[Name]): void {
    this.rows.set(`${table}/${key}`, { table, key, value });
  }

  delete(table: TableName, key: string): void {
    this.rows.set(`${table}/${key}`, { table, key });
  }
}

export interface Selection {
  prefix?: string;
  lastFirst?: boolean;
  offset?: number;
  limit?: number;
}

const isQuotaError = (error: unknown): boolean =>
  error instanceof Error && [error.name, (error as { inner?: Error }).inner?.name].includes('QuotaExceededError');

/** Typed tables of encoded bodies in IndexedDB. */
export class Store {
  private readonly db: Dexie;
  private readonly codec: Codec = plainCodec;

  constructor(options?: Pick<DexieOptions, 'indexedDB' | 'IDBKeyRange'>) {
    this.db = new Dexie('keepsake', { ...options, cache: 'disabled' });
    this.db.version(FORMAT_VERSION).stores(Object.fromEntries(TABLE_NAMES.map((name) => [name, 'key'])));
    // Dexie would open a newer database as if it were ours. It numbers versions in tens.
    this.db.on(
      'ready',
      (db) => {
        if (db.backendDB().version >= (FORMAT_VERSION + 1) * 10) {
          throw new Refusal('store-too-new', 'These memories were saved by a newer Keepsake. Update it to open them.');
        }
      },
      true,
    );
  }

  async get<Name extends TableName>(table: Name, key: string): Promise<Tables[Name] | undefined> {
    const row = await this.table(table).get(key);
    return row && ((await this.codec.decode(row.body)) as Tables[Name]);
  }

  /** Keys and values, in the order of their keys. */
  async list<Name extends TableName>(table: Name, selection: Selection = {}): Promise<[string, Tables[Name]][]> {
    const { prefix = '', lastFirst, offset = 0, limit = Infinity } = selection;
    const range = this.table(table).where('key').startsWith(prefix);
    const rows = await (lastFirst ? range.reverse() : range).offset(offset).limit(limit).toArray();
    return Promise.all(rows.map(async ({ key, body }) => [key, (await this.codec.decode(body)) as Tables[Name]]));
  }

  count(table: TableName): Promise<number> {
    return this.table(table).count();
  }

  async write({ rows }: Writes): Promise<void> {
    if (rows.size === 0) return;
    // A transaction closes if it waits on anything else, so the encoding comes first.
    const encoded = await Promise.all(
      [...rows.values()].map(async ({ table, key, value }) => ({
        table,
        key,
        body: value && (await this.codec.encode(value)),
      })),
    );
    try {
      await this.db.transaction('rw', [...new Set(encoded.map(({ table }) => table))], () =>
        Promise.all(
          encoded.map(({ table, key, body }) =>
            body ? this.db.table(table).put({ key, body }) : this.table(table).delete(key),
          ),
        ),
      );
    } catch (error) {
      throw isQuotaError(error)
        ? new Refusal('storage-full', 'This device has no room left. Nothing was changed.')
        : error;
    }
  }

  /** Removes the database itself, so that the browser frees its files. */
  erase(): Promise<void> {
    return this.db.delete({ disableAutoOpen: false });
  }

  private table(name: TableName): Table<{ key: string; body: Uint8Array }, string> {
    return this.db.table(name);
  }
}
