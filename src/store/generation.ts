// A store is one IndexedDB database. A new passphrase copies it to the next generation, whose header is written last:
// until then the old one counts and afterwards the new, so a kill at any step leaves exactly one whole store.
import { Dexie, type Table } from 'dexie';
import type { KeyRecipe } from '../cipher/passphrase';
import { Refusal } from '../domain/refusal';
import { TABLE_NAMES, type TableName } from './tables';

export const STORE_FORMAT = 2;
/** Dexie numbers versions in tens. */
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
  recipe?: KeyRecipe;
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

  /** Undefined while the copy is unfinished. The first generation is no copy, and is never sealed. */
  async header(): Promise<Header | undefined> {
    return this.number === 0 ? {} : this.db.table(HEADER).get(HEADER);
  }

  async finish(header: Header): Promise<void> {
    await this.db.table(HEADER).put({ key: HEADER, ...header });
  }

  /** Each write to it is flushed to the disk, since the only other copy is deleted once it is finished. */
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

/** Opens the newest finished generation, and deletes whatever a kill has left beside it. */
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
  // Dexie never tries again after a failed opening, so that must show here, where the store does.
  await current.generation.db.open();
  return current;
}

export async function deleteAll(disk: Disk): Promise<void> {
  for (const { number } of await generationsOn(disk)) await new Generation(disk, number).db.delete();
}
