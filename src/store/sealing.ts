import type { Key } from '../cipher/passphrase';
import type { Generation, Row } from './generation';
import { TABLE_NAMES, type TableName } from './tables';

const COPIED_AT_ONCE = 64;

/** A body can be decrypted only under the table and key that it was encrypted for. */
const labelOf = (table: TableName, { key }: Row): string => `${table}/${key}`;

export const sealed = async (table: TableName, row: Row, key?: Key): Promise<Row> =>
  key ? { key: row.key, body: await key.cipher.encrypt(row.body, labelOf(table, row)) } : row;

export const opened = async (table: TableName, row: Row, key?: Key): Promise<Uint8Array> =>
  key ? key.cipher.decrypt(row.body, labelOf(table, row)) : row.body;

export interface Sealed {
  generation: Generation;
  key?: Key;
}

export async function copyRows(from: Sealed, to: Sealed): Promise<void> {
  async function resealed(table: TableName, row: Row): Promise<Row> {
    // A damaged row must not keep the user from changing the passphrase. It stays unreadable.
    const body = await opened(table, row, from.key).catch(() => new Uint8Array());
    return sealed(table, { key: row.key, body }, to.key);
  }
  for (const table of TABLE_NAMES) {
    const source = from.generation.table(table);
    let rows = await source.limit(COPIED_AT_ONCE).toArray();
    while (rows.length > 0) {
      await to.generation.table(table).bulkPut(await Promise.all(rows.map((row) => resealed(table, row))));
      rows = await source.where('key').above(rows.at(-1)!.key).limit(COPIED_AT_ONCE).toArray();
    }
  }
}
