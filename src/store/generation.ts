// A store is one IndexedDB database. Changing the passphrase copies it to a new database, the next generation. The
// copy's header is written last and makes the copy the current one, so a crash at any step leaves exactly one complete
// store.
import { Dexie, type Table } from 'dexie';
import type { KeyParams } from '../cipher/passphrase';
import { Refusal } from '../domain/refusal';
import { TABLE_NAMES, type TableName } from './tables';

export const STORE_FORMAT = 2;
/** Dexie multiplies version numbers by ten. */
const FIRST_NEWER_VERSION = (STORE_FORMAT + 1) * 10;
const NAME = /^keepsake(?:\.(\d+))?$/;
const HEADER = 'header';

export interface Disk {
  indexedDB: IDBFactory;
  IDBKeyRange: typeof IDBKeyRange;
}

export interface Row {
  key: string;
  body: Uint8Array;
}

interface Header {
  /** Present when the bodies are sealed. */
  recipe?: KeyParams;
}

export class Generation {
  readonly db: Dexie;

  constructor(
    private readonly disk: Disk,
    private readonly number: number,
    durability: IDBTransactionDurability = 'default',
  ) {
    const options = { ...disk, cache: 'disabled', chromeTransactionDurability: durability } as const;
    this.db = new Dexie(number === 0 ? 'keepsake' : `keepsake.${number}`, options);
    this.db.version(STORE_FORMAT).stores(Object.fromEntries([HEADER, ...TABLE_NAMES].map((name) => [name, 'key'])));
  }

  table(name: TableName): Table<Row, string> {
    return this.db.table(name);
  }

  /** Undefined while the copy is unfinished. The first generation is not a copy, and is never encrypted. */
  async header(): Promise<Header | undefined> {
    return this.number === 0 ? {} : this.db.table(HEADER).get(HEADER);
  }

  async finish(header: Header): Promise<void> {
    await this.db.table(HEADER).put({ key: HEADER, ...header });
  }

  /** Each write to the new generation is flushed to disk, because the old one is deleted once the copy is finished. */
  next(): Generation {
    return new Generation(this.disk, this.number + 1, 'strict');
  }
}

/** Oldest first. */
async function generationsOn(disk: Disk): Promise<{ number: number; version: number }[]> {
  return (await disk.indexedDB.databases())
    .flatMap(({ name = '', version = 0 }) =>
      NAME.test(name) ? { number: Number(NAME.exec(name)![1] ?? 0), version } : [],
    )
    .toSorted((a, b) => a.number - b.number);
}

/** Opens the newest finished generation, and deletes any others that a crash has left. */
export async function openCurrent(disk: Disk): Promise<{ generation: Generation } & Header> {
  const found = await generationsOn(disk);
  // Dexie would open a newer database as if it were ours.
  if (found.some(({ version }) => version >= FIRST_NEWER_VERSION))
    throw new Refusal('store-too-new', 'These memories were saved by a newer Keepsake. Update it to open them.');
  let current: ({ generation: Generation } & Header) | undefined;
  for (const { number } of found.toReversed()) {
    const generation = new Generation(disk, number);
    const header = !current && (await generation.header());
    if (header) current = { generation, recipe: header.recipe };
    else await generation.db.delete();
  }
  current ??= { generation: new Generation(disk, 0) };
  // Dexie never retries a failed opening, so the failure must surface here, where the store can retry.
  await current.generation.db.open();
  return current;
}

export async function deleteAll(disk: Disk): Promise<void> {
  for (const { number } of await generationsOn(disk)) await new Generation(disk, number).db.delete();
}
