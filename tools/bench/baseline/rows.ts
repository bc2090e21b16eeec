import { Dexie, type Table } from 'dexie';

/** One message, as Personal AI Memory stores an imported one. */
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

/** Firefox passes at most 256 MB in one answer, and a single read of 100,000 turns is larger. */
const ROWS_PER_READ = navigator.userAgent.includes('Firefox') ? 20_000 : Infinity;

export async function allRows(): Promise<Row[]> {
  const pages = [await rows.limit(ROWS_PER_READ).toArray()];
  while (pages.at(-1)!.length === ROWS_PER_READ)
    pages.push(await rows.where('id').above(pages.at(-1)!.at(-1)!.id).limit(ROWS_PER_READ).toArray());
  return ([] as Row[]).concat(...pages);
}
