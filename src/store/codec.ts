import { Encoder } from 'cbor-x/index-no-eval';

/** Every body passes through one codec on its way to and from the disk. */
export interface Codec {
  encode(value: unknown): Promise<Uint8Array>;
  decode(body: Uint8Array): Promise<unknown>;
}

const cbor = new Encoder({ useRecords: true, copyBuffers: true });

export const plainCodec: Codec = {
  // The encoder hands out a view of a buffer that it shares, and IndexedDB would store all of that buffer.
  encode: async (value) => new Uint8Array(cbor.encode(value)),
  decode: async (body) => cbor.decode(body),
};
