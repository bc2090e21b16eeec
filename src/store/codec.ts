import { Decoder, Encoder } from 'cbor-x/index-no-eval';
import { attempt } from 'es-toolkit';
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

/** fflate otherwise allocates over 128 kB for each row, however small, and one search reads twenty rows. */
const inflateBuffer = new Uint8Array(2 ** 20);

/** Undefined if the row does not fit. fflate then cuts it off or throws. */
function inflateIntoBuffer(body: Uint8Array): Uint8Array | undefined {
  const [, inflated] = attempt(() => unzlibSync(body, { out: inflateBuffer }));
  return inflated && inflated.length < inflateBuffer.length ? inflated : undefined;
}

function decodeCompressed(body: Uint8Array): unknown {
  const inflated = inflateIntoBuffer(body);
  try {
    return copyingCbor.decode(inflated ?? unzlibSync(body));
  } finally {
    // The buffer must not keep any text after the store is locked.
    (inflated ?? inflateBuffer).fill(0);
  }
}

export const decode = (table: TableName, body: Uint8Array): unknown =>
  COMPRESSED.includes(table) ? decodeCompressed(body) : cbor.decode(body);
