// Derives keys from passphrases, for the store, backups and packs.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { scryptAsync } from '@noble/hashes/scrypt.js';
import { randomBytes } from '@noble/hashes/utils.js';
import { isPassphraseLongEnough, LIMITS } from '../domain/limits';
import { Refusal } from '../domain/refusal';
import { z } from '../domain/zod';
import { createCipher, type Cipher } from './cipher';

/** Each guess of the passphrase needs 128 MiB of memory. */
const COST = { N: 2 ** 17, r: 8, p: 1 } as const;
const CHECK = 'passphrase';

/** Stored unencrypted beside the data. The cost is fixed, so that a file cannot make scrypt use up all memory. */
export const keyParamsSchema = z.object({
  kdf: z.literal('scrypt'),
  N: z.literal(COST.N),
  r: z.literal(COST.r),
  p: z.literal(COST.p),
  salt: z.base64().max(100),
  /** An encrypted empty value. It lets us tell a wrong passphrase from damaged data. */
  check: z.base64().max(100),
});
export type KeyParams = z.infer<typeof keyParamsSchema>;

export interface Key {
  recipe: KeyParams;
  secret: Uint8Array;
  cipher: Cipher;
}

// Normalises first, because keyboards and input methods encode accents and full-width letters differently.
const derive = (passphrase: string, salt: string): Promise<Uint8Array> =>
  scryptAsync(passphrase.normalize('NFKC'), fromBase64(salt), { ...COST, dkLen: 32 });

export async function createKey(passphrase: string): Promise<Key> {
  if (!isPassphraseLongEnough(passphrase))
    throw new Refusal('short-passphrase', `A passphrase needs at least ${LIMITS.shortestPassphrase} characters.`);
  const salt = toBase64(randomBytes(16));
  const secret = await derive(passphrase, salt);
  const cipher = await createCipher(secret);
  const check = toBase64(await cipher.encrypt(new Uint8Array(), CHECK));
  return { recipe: { kdf: 'scrypt', ...COST, salt, check }, secret, cipher };
}

/** Returns undefined if `secret` is not the key that these parameters produced. */
export async function keyFromSecret(params: KeyParams, secret: Uint8Array): Promise<Key | undefined> {
  const cipher = await createCipher(secret);
  return cipher.decrypt(fromBase64(params.check), CHECK).then(
    () => ({ recipe: params, secret, cipher }),
    () => undefined,
  );
}

export async function keyFromPassphrase(params: KeyParams, passphrase: string): Promise<Key> {
  const key = await keyFromSecret(params, await derive(passphrase, params.salt));
  if (!key) throw new Refusal('wrong-passphrase', 'That passphrase is not the right one.');
  return key;
}
