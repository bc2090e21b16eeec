// A file's id looks random. With the sync code, the id alone shows that the file is ours, and gives its format and
// bucket.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import { SYNC_EXTENSION, SYNC_FILE_NAME } from '../../domain/sync-file-name';
import type { SyncKeys } from './code';

/** Later formats must keep this naming scheme, so that this version can detect them and stop. */
export const SYNC_FORMAT = 1;
/** A file in this bucket marks its code as no longer in use. */
export const END_BUCKET = 0xffff;

const [NONCE_BYTES, LABEL_BYTES, TAG_BYTES] = [12, 3, 9];

export interface FileLabel {
  /** A conflicted copy has the same id as its original. */
  id: string;
  format: number;
  bucket: number;
}

/** XORs a label with a mask. Applying it twice gives the original. */
function masked(keys: SyncKeys, nonce: Uint8Array, label: Uint8Array): Uint8Array {
  const mask = hmac(sha256, keys.names, nonce);
  return label.map((byte, i) => byte ^ mask[i]!);
}

function idOf(keys: SyncKeys, start: Uint8Array): string {
  return bytesToHex(concatBytes(start, hmac(sha256, keys.names, start).subarray(0, TAG_BYTES)));
}

export function createName(keys: SyncKeys, bucket: number, format = SYNC_FORMAT): { id: string; name: string } {
  const nonce = randomBytes(NONCE_BYTES);
  const id = idOf(keys, concatBytes(nonce, masked(keys, nonce, Uint8Array.of(format, bucket >> 8, bucket))));
  return { id, name: id + SYNC_EXTENSION };
}

/** Returns undefined for a file that was not named with these keys. */
export function labelOf(keys: SyncKeys, name: string): FileLabel | undefined {
  const id = SYNC_FILE_NAME.exec(name)?.[1];
  const start = id && hexToBytes(id).subarray(0, NONCE_BYTES + LABEL_BYTES);
  if (!start || idOf(keys, start) !== id) return undefined;
  const [format, high, low] = masked(keys, start.subarray(0, NONCE_BYTES), start.subarray(NONCE_BYTES));
  return { id, format: format!, bucket: (high! << 8) | low! };
}
