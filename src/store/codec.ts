import { Decoder, Encoder } from 'cbor-x/index-no-eval';
import { attempt, isPlainObject, mapValues } from 'es-toolkit';
import { unzlibSync, zlibSync } from 'fflate';
import type { TableName } from './tables';

/** These tables have most of the store's bytes. Starting and sending read little of them. */
const COMPRESSED: TableName[] = ['turns', 'turnWords'];
/** Their rows are large typed arrays, or objects of them. */
const INDEXES: TableName[] = ['claimIndexes', 'turnWords', 'turnVectors'];

const cbor = new Encoder({ useRecords: true });
const copyingCbor = new Decoder({ useRecords: true, copyBuffers: true });

export function encode(table: TableName, value: unknown): Uint8Array {
  const body: Uint8Array = cbor.encode(value);
  // The encoder returns a view of its shared buffer, and IndexedDB would store all of that buffer.
  return COMPRESSED.includes(table) ? zlibSync(body, { level: 3 }) : new Uint8Array(body);
}

/** Copies the arrays that are views of `body`. The copying decoder would copy each of them twice. */
function copiedOut(value: unknown, body: Uint8Array): unknown {
  if (ArrayBuffer.isView(value)) return value.buffer === body.buffer ? (value as Uint8Array).slice() : value;
  return isPlainObject(value) ? mapValues(value, (field) => copiedOut(field, body)) : value;
}

const decodePlain = (table: TableName, body: Uint8Array): unknown =>
  INDEXES.includes(table) ? copiedOut(cbor.decode(body), body) : copyingCbor.decode(body);

/** fflate otherwise allocates over 128 kB for each row, however small, and one search reads twenty rows. */
const inflateBuffer = new Uint8Array(2 ** 20);

/** Undefined if the row does not fit. fflate then cuts it off or throws. */
function inflateIntoBuffer(body: Uint8Array): Uint8Array | undefined {
  const [, inflated] = attempt(() => unzlibSync(body, { out: inflateBuffer }));
  return inflated && inflated.length < inflateBuffer.length ? inflated : undefined;
}

function decodeCompressed(table: TableName, body: Uint8Array): unknown {
  const inflated = inflateIntoBuffer(body);
  try {
    return decodePlain(table, inflated ?? unzlibSync(body));
  } finally {
    // The buffer must not keep any text after the store is locked.
    (inflated ?? inflateBuffer).fill(0);
  }
}

/** The value shares no memory with `body`, because one small view would keep all of it alive. */
export const decode = (table: TableName, body: Uint8Array): unknown =>
  COMPRESSED.includes(table) ? decodeCompressed(table, body) : decodePlain(table, body);
