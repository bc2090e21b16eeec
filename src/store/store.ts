import { createKey, keyFromPassphrase, keyFromSecret, type Key, type KeyParams } from '../cipher/passphrase';
import { free } from '../domain/free';
import type { Keyring, LockState } from '../domain/lock';
import { Refusal } from '../domain/refusal';
import { decode, encode } from './codec';
import { deleteAll, openCurrent, type Disk, type Row } from './generation';
import { copyRows, opened, sealed, type Sealed } from './sealing';
import type { TableName, Tables } from './tables';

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

export interface ListOptions {
  prefix?: string;
  /** Only the keys after this one. Not together with `prefix`. */
  after?: string;
  lastFirst?: boolean;
  offset?: number;
  limit?: number;
}

const isQuotaError = (error: unknown): boolean =>
  error instanceof Error && [error.name, (error as { inner?: Error }).inner?.name].includes('QuotaExceededError');

const withQuotaRefusal = (error: unknown): unknown =>
  isQuotaError(error) ? new Refusal('storage-full', 'This device has no room left. Nothing was changed.') : error;

/** It frees the row's body. */
async function valueIn<Name extends TableName>(table: Name, row: Row, key?: Key): Promise<Tables[Name]> {
  const body = await opened(table, row, key);
  const value = decode(table, body) as Tables[Name];
  free(body, row.body);
  return value;
}

/** Locked when it has a recipe and no key. */
type Opened = Sealed & { recipe?: KeyParams };

/** Typed tables in IndexedDB, whose bodies are sealed once there is a passphrase. Writes and changes of the lock must not overlap. */
export class Store {
  private opening?: Promise<Opened>;

  constructor(
    private readonly disk: Disk,
    private readonly keyring: Keyring,
  ) {}

  async get<Name extends TableName>(table: Name, key: string): Promise<Tables[Name] | undefined> {
    const open = await this.unlocked();
    const row = await open.generation.table(table).get(key);
    return row && valueIn(table, row, open.key);
  }

  /** Keys and values, in the order of their keys. */
  async list<Name extends TableName>(table: Name, selection: ListOptions = {}): Promise<[string, Tables[Name]][]> {
    const { prefix = '', after, lastFirst, offset = 0, limit = Infinity } = selection;
    const { generation, key } = await this.unlocked();
    const keys = generation.table(table).where('key');
    const range = after === undefined ? keys.startsWith(prefix) : keys.above(after);
    const rows = await (lastFirst ? range.reverse() : range).offset(offset).limit(limit).toArray();
    return Promise.all(rows.map(async (row) => [row.key, await valueIn(table, row, key)]));
  }

  async count(table: TableName): Promise<number> {
    return (await this.unlocked()).generation.table(table).count();
  }

  async write({ rows }: Writes): Promise<void> {
    if (rows.size === 0) return;
    const { generation, key: sealingKey } = await this.unlocked();
    // A transaction closes if it awaits anything else, so rows are encrypted before it starts.
    const ready = await Promise.all(
      [...rows.values()].map(async ({ table, key, value }) => ({
        table,
        key,
        row: value === undefined ? undefined : await sealed(table, { key, body: encode(table, value) }, sealingKey),
      })),
    );
    try {
      await generation.db.transaction('rw', [...new Set(ready.map(({ table }) => table))], () =>
        Promise.all(
          ready.map(({ table, key, row }) =>
            row ? generation.table(table).put(row) : generation.table(table).delete(key),
          ),
        ),
      );
    } catch (error) {
      throw withQuotaRefusal(error);
    } finally {
      for (const { row } of ready) if (row) free(row.body);
    }
  }

  /** Removes the database itself, so that the browser frees its files. It needs no passphrase. */
  async erase(): Promise<void> {
    await this.reopen(async () => {
      await this.keyring.set(undefined);
      await deleteAll(this.disk);
    });
  }

  async lockState(): Promise<LockState> {
    const { recipe, key } = await this.open();
    if (!recipe) return 'none';
    return key ? 'unlocked' : 'locked';
  }

  async lock(): Promise<void> {
    const open = await this.open();
    open.key = undefined;
    await this.keyring.set(undefined);
  }

  async unlock(passphrase: string): Promise<void> {
    const open = await this.open();
    if (!open.recipe) return;
    const key = await keyFromPassphrase(open.recipe, passphrase);
    await this.keyring.set(key.secret);
    open.key = key;
  }

  /** Sets, changes or, without `next`, removes the passphrase. Every body is sealed afresh under a new key. */
  async changePassphrase(current: string | undefined, next: string | undefined): Promise<void> {
    const from = await this.unlocked();
    if (from.recipe) await keyFromPassphrase(from.recipe, current ?? '');
    const key = next === undefined ? undefined : await createKey(next);
    const generation = from.generation.next();
    try {
      await copyRows(from, { generation, key });
      await generation.finish({ recipe: key?.recipe });
      await this.keyring.set(key?.secret);
    } catch (error) {
      throw withQuotaRefusal(error);
    } finally {
      // Reopening deletes the generation that is not current, as it does after a crash.
      await this.reopen(async () => generation.db.close());
    }
  }

  /** Reads wait while `between` runs. */
  private reopen(between: () => Promise<void>): Promise<Opened> {
    const closed = Promise.resolve(this.opening).then(
      (open) => open?.generation.db.close(),
      () => undefined,
    );
    this.opening = undefined;
    return this.open(closed.then(between));
  }

  private open(after?: Promise<void>): Promise<Opened> {
    const load = async (): Promise<Opened> => {
      await after;
      const [current, secret] = await Promise.all([openCurrent(this.disk), this.keyring.get()]);
      return { ...current, key: current.recipe && secret && (await keyFromSecret(current.recipe, secret)) };
    };
    return (this.opening ??= load().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  private async unlocked(): Promise<Opened> {
    const open = await this.open();
    if (open.recipe && !open.key) throw new Refusal('locked', 'Keepsake is locked.');
    // A copy, so that a write under way when the store is locked is still sealed.
    return { ...open };
  }
}
