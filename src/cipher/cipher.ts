import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const NONCE_BYTES = 12;

/** `label` is authenticated with the data and names where it belongs. Moved or altered bytes fail to decrypt. */
export interface Cipher {
  encrypt(plain: Uint8Array, label: string): Promise<Uint8Array>;
  decrypt(encrypted: Uint8Array, label: string): Promise<Uint8Array>;
}

/** AES-256-GCM. The output is a random nonce, then the ciphertext, then the tag. */
export async function createCipher(secret: Uint8Array): Promise<Cipher> {
  const key = await crypto.subtle.importKey('raw', secret as BufferSource, 'AES-GCM', false, ['encrypt', 'decrypt']);
  const run = async (
    operation: 'encrypt' | 'decrypt',
    iv: Uint8Array,
    bytes: Uint8Array,
    label: string,
  ): Promise<Uint8Array> => {
    const algorithm = { name: 'AES-GCM', iv, additionalData: utf8ToBytes(label) } as AesGcmParams;
    return new Uint8Array(await crypto.subtle[operation](algorithm, key, bytes as BufferSource));
  };
  return {
    async encrypt(plain, label) {
      const nonce = randomBytes(NONCE_BYTES);
      return concatBytes(nonce, await run('encrypt', nonce, plain, label));
    },
    decrypt: (encrypted, label) =>
      run('decrypt', encrypted.subarray(0, NONCE_BYTES), encrypted.subarray(NONCE_BYTES), label),
  };
}
