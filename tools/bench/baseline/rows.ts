import { Dexie, type Table } from 'dexie';

/** One message, as the peer stores an imported one. */
export interface Row {
  id: string;
  chat: string;
  role: 'user' | 'assistant';
  content: string;
  createdAt: number;
  embedding?: Float32Array;
}

export const database = new Dexie('baseline');
database.version(1).stores({ rows: 'id' });

export const rows: Table<Row, string> = database.table('rows');

/** Firefox passes at most 256 MB in one answer, which the peer's single read exceeds at 100,000 turns. */
const READ_AT_ONCE = navigator.userAgent.includes('Firefox') ? 20_000 : Infinity;

export async function allRows(): Promise<Row[]> {
  const pages = [await rows.limit(READ_AT_ONCE).toArray()];
  while (pages.at(-1)!.length === READ_AT_ONCE)
    pages.push(await rows.where('id').above(pages.at(-1)!.at(-1)!.id).limit(READ_AT_ONCE).toArray());
  return ([] as Row[]).concat(...pages);
}
