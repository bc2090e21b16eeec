import { Decoder, Encoder } from 'cbor-x/index-no-eval';
import { unzlibSync, zlibSync } from 'fflate';
import type { TableName } from './tables';

/** Most of the store's bytes, and nothing that a start or a send has to read much of. */
const COMPRESSED: TableName[] = ['turns', 'turnWords'];

const cbor = new Encoder({ useRecords: true });
/** An array that stayed a view of an inflated body would keep all of it in memory. */
const copyingCbor = new Decoder({ useRecords: true, copyBuffers: true });

export function encode(table: TableName, value: unknown): Uint8Array {
  const body: Uint8Array = cbor.encode(value);
  // The encoder hands out a view of a buffer that it shares, and IndexedDB would store all of that buffer.
  return new Uint8Array(COMPRESSED.includes(table) ? zlibSync(body, { level: 3 }) : body);
}

export const decode = (table: TableName, body: Uint8Array): unknown =>
  COMPRESSED.includes(table) ? copyingCbor.decode(unzlibSync(body)) : cbor.decode(body);
