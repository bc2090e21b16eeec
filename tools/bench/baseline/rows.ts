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
