import { Decoder, Encoder } from 'cbor-x/index-no-eval';
import { unzlibSync, zlibSync } from 'fflate';
import type { TableName } from './tables';

/** These tables have most of the store's bytes. Starting and sending read little of them. */
const COMPRESSED: TableName[] = ['turns', 'turnWords'];

const cbor = new Encoder({ useRecords: true });
/** Without copying, a small array would keep the whole decompressed body in memory. */
const copyingCbor = new Decoder({ useRecords: true, copyBuffers: true });

export function encode(table: TableName, value: unknown): Uint8Array {
  const body: Uint8Array = cbor.encode(value);
  // The encoder returns a view of its shared buffer, and IndexedDB would store all of that buffer.
  return new Uint8Array(COMPRESSED.includes(table) ? zlibSync(body, { level: 3 }) : body);
}

export const decode = (table: TableName, body: Uint8Array): unknown =>
  COMPRESSED.includes(table) ? copyingCbor.decode(unzlibSync(body)) : cbor.decode(body);
