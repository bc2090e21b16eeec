import { Encoder } from 'cbor-x/index-no-eval';

const cbor = new Encoder({ useRecords: true, copyBuffers: true });

// The encoder hands out a view of a buffer that it shares, and IndexedDB would store all of that buffer.
export const encode = (value: unknown): Uint8Array => new Uint8Array(cbor.encode(value));

export const decode = (body: Uint8Array): unknown => cbor.decode(body);
