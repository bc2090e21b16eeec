// The sync code: 144 random bits and a 16-bit checksum, in Crockford's base 32, which has no look-alike characters.
import { fromBase32crockford, toBase32crockford } from '@exodus/bytes/base32.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { attempt } from 'es-toolkit';
import { createCipher, type Cipher } from '../../cipher/cipher';
import { SyncError } from '../../domain/sync';

const SECRET_BYTES = 18;

export interface SyncKeys {
  names: Uint8Array;
  cipher: Cipher;
}

const codeOf = (secret: Uint8Array): string =>
  toBase32crockford(concatBytes(secret, sha256(secret).subarray(0, 2)))
    .match(/.{4}/g)!
    .join('-');

export const createCode = (): string => codeOf(randomBytes(SECRET_BYTES));

const bytesOf = (typed: string): Uint8Array => fromBase32crockford(typed.normalize('NFKC').replace(/[\s\p{Pd}]/gu, ''));

/** Validates a typed code and returns its standard form. Case, spaces and dashes do not matter. */
export function checkCode(typed: string): string {
  const [, bytes] = attempt(() => bytesOf(typed));
  const code = bytes && bytes.length > SECRET_BYTES && codeOf(bytes.subarray(0, SECRET_BYTES));
  if (!code || bytesOf(code).join() !== bytes.join()) throw new SyncError('mistyped-code');
  return code;
}

export async function keysOf(code: string): Promise<SyncKeys> {
  const derive = (use: string): Uint8Array =>
    hkdf(sha256, bytesOf(code), undefined, utf8ToBytes(`keepsake-sync/${use}`), 32);
  return { names: derive('names'), cipher: await createCipher(derive('files')) };
}
