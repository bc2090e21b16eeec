import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';

export const vectorToText = (vector?: Int8Array): string | undefined => vector && toBase64(new Uint8Array(vector));

export const vectorFromText = (text?: string): Int8Array | undefined =>
  text ? new Int8Array(fromBase64(text)) : undefined;
