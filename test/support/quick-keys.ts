// A fast replacement for scrypt, for tests that derive many keys. `passphrase.test.ts` uses the real one.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const scryptAsync = async (passphrase, salt) => sha256(concatBytes(utf8ToBytes(passphrase), salt));
