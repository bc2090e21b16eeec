import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const shortHash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));

export const keyedHash = (key: Uint8Array, text: string): string =>
  bytesToHex(hmac(sha256, key, utf8ToBytes(text)).subarray(0, 12));
