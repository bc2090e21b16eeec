// ECDSA on P-256 with SHA-256.
import { fromBase64, fromBase64url, toBase64, toBase64url } from '@exodus/bytes/base64.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { SigningKey } from '../domain/pack';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const UNCOMPRESSED = 4;

export async function createSigningKey(): Promise<SigningKey> {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  return {
    code: toBase64url(new Uint8Array(await crypto.subtle.exportKey('raw', publicKey))),
    secret: toBase64(new Uint8Array(await crypto.subtle.exportKey('pkcs8', privateKey))),
  };
}

export async function sign({ secret }: SigningKey, text: string): Promise<string> {
  const key = await crypto.subtle.importKey('pkcs8', fromBase64(secret), ALGORITHM, false, ['sign']);
  return toBase64url(new Uint8Array(await crypto.subtle.sign(ALGORITHM, key, utf8ToBytes(text))));
}

async function publicKeyOf(code: string): Promise<CryptoKey> {
  const point = fromBase64url(code);
  // Some runtimes also accept other encodings of a point, which would give one member several codes.
  if (point[0] !== UNCOMPRESSED) throw new Error('That is not a member code.');
  return crypto.subtle.importKey('raw', point, ALGORITHM, false, ['verify']);
}

/** A mistyped code is almost never a point on the curve. */
export const isMemberCode = (code: string): Promise<boolean> => publicKeyOf(code).then(Boolean, () => false);

export const isSignedBy = (code: string, signature: string, text: string): Promise<boolean> =>
  publicKeyOf(code)
    .then((key) => crypto.subtle.verify(ALGORITHM, key, fromBase64url(signature), utf8ToBytes(text)))
    .catch(() => false);
