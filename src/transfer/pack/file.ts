// A pack file is one JSON object. With a passphrase, the signed pack inside it is encrypted.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { createKey, keyFromPassphrase, keyParamsSchema } from '../../cipher/passphrase';
import { LIMITS } from '../../domain/limits';
import { packSchema, type Pack } from '../../domain/pack';
import { Refusal } from '../../domain/refusal';
import { z } from '../../domain/zod';

export const PACK_FORMAT = 1;
export const PACK_NAME = 'keepsake-pack';
const HEADER_BYTES = 200;
const START = new RegExp(String.raw`^\s*\{\s*"format":\s*"${PACK_NAME}",\s*"version":\s*(\d+)`);

const header = { format: z.literal(PACK_NAME), version: z.literal(PACK_FORMAT) };
const fileSchema = z.union([
  z.strictObject({ ...header, encryption: keyParamsSchema, sealed: z.string() }),
  z.strictObject({ ...header, pack: z.unknown() }),
]);
const overLimit = z.object({ statements: z.array(z.unknown()).min(LIMITS.packMemories + 1) });

const tooLarge = (): Refusal => new Refusal('pack-too-large', 'A pack holds at most 10,000 memories.');

export async function writePack(pack: Pack, passphrase?: string): Promise<Blob> {
  const key = passphrase === undefined ? undefined : await createKey(passphrase);
  const content = key
    ? {
        encryption: key.recipe,
        sealed: toBase64(await key.cipher.encrypt(utf8ToBytes(JSON.stringify(pack)), PACK_NAME)),
      }
    : { pack };
  const text = JSON.stringify({ format: PACK_NAME, version: PACK_FORMAT, ...content }, undefined, 2);
  return new Blob([text, '\n'], { type: 'application/octet-stream' });
}

async function contentOf(file: Blob, passphrase?: string): Promise<unknown> {
  const stored = fileSchema.parse(JSON.parse(await file.text()));
  if (!('sealed' in stored)) return stored.pack;
  if (passphrase === undefined) throw new Refusal('wrong-passphrase', 'This pack needs a passphrase.');
  const { cipher } = await keyFromPassphrase(stored.encryption, passphrase);
  return JSON.parse(new TextDecoder().decode(await cipher.decrypt(fromBase64(stored.sealed), PACK_NAME)));
}

/** Validates the structure of a pack. The engine verifies the signatures, because it knows who may sign. */
export async function readPack(file: Blob, passphrase?: string): Promise<Pack> {
  const version = START.exec(await file.slice(0, HEADER_BYTES).text())?.[1];
  if (!version) throw new Refusal('not-a-pack', 'This file is not a Keepsake pack.');
  if (Number(version) > PACK_FORMAT) throw new Refusal('pack-too-new', 'A newer Keepsake made this pack.');
  if (file.size > LIMITS.packBytes) throw tooLarge();
  try {
    const content = await contentOf(file, passphrase);
    if (overLimit.safeParse(content).success) throw tooLarge();
    return packSchema.parse(content);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('pack-altered', 'This pack has been damaged or edited.');
  }
}
