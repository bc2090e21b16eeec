import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const NONCE_BYTES = 12;

/** `label` says where the bytes belong. Bytes moved to another place, or altered, do not open. */
export interface Cipher {
  seal(plain: Uint8Array, label: string): Promise<Uint8Array>;
  open(sealed: Uint8Array, label: string): Promise<Uint8Array>;
}

/** AES-256-GCM. Sealed bytes are a random nonce, the ciphertext and the tag. */
export async function createCipher(secret: Uint8Array): Promise<Cipher> {
  const key = await crypto.subtle.importKey('raw', secret as BufferSource, 'AES-GCM', false, ['encrypt', 'decrypt']);
  const run = async (
    way: 'encrypt' | 'decrypt',
    iv: Uint8Array,
    bytes: Uint8Array,
    label: string,
  ): Promise<Uint8Array> => {
    const algorithm = { name: 'AES-GCM', iv, additionalData: utf8ToBytes(label) } as AesGcmParams;
    return new Uint8Array(await crypto.subtle[way](algorithm, key, bytes as BufferSource));
  };
  return {
    async seal(plain, label) {
      const nonce = randomBytes(NONCE_BYTES);
      return concatBytes(nonce, await run('encrypt', nonce, plain, label));
    },
    open: (sealed, label) => run('decrypt', sealed.subarray(0, NONCE_BYTES), sealed.subarray(NONCE_BYTES), label),
  };
}
