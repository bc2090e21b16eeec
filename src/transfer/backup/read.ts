import { fromBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { attempt } from 'es-toolkit';
import type { Cipher } from '../../cipher/cipher';
import { Refusal } from '../../domain/refusal';
import type { z } from '../../domain/zod';
import { BACKUP_FORMAT, BACKUP_NAME, batchLabel, endLine, headerSchema, type BackupHeader } from './format';
import { cutOff, damaged, readLines, type FileLine } from './lines';

const HEADER_BYTES = 4096;
const START = new RegExp(`^\\{"format":"${BACKUP_NAME}","version":(\\d+)`);

const errorFor = ({ isEnded }: FileLine): Refusal => (isEnded ? damaged() : cutOff());

export function parseLine<Value>(schema: z.ZodType<Value>, line: FileLine): Value {
  const [error, value] = attempt(() => schema.parse(JSON.parse(line.text)));
  if (error) throw errorFor(line);
  return value as Value;
}

/** Reads only the start of the file, so that any other file is refused quickly. */
export async function readHeader(file: Blob): Promise<BackupHeader> {
  const { value: line } = await readLines(file.slice(0, HEADER_BYTES)).next();
  const version = START.exec(line?.text ?? '')?.[1];
  if (!version) throw new Refusal('not-a-backup', 'This file is not a Keepsake backup.');
  if (Number(version) > BACKUP_FORMAT) throw new Refusal('backup-too-new', 'A newer Keepsake made this backup.');
  return parseLine(headerSchema, line);
}

async function decryptBatch(cipher: Cipher, line: FileLine, number: number): Promise<FileLine[]> {
  try {
    const batch = new TextDecoder().decode(await cipher.decrypt(fromBase64(line.text), batchLabel(number)));
    return batch
      .trimEnd()
      .split('\n')
      .map((text) => ({ text, isEnded: true }));
  } catch {
    throw errorFor(line);
  }
}

/**
 * Yields the lines between the header and the end line. After the last one, it throws if the checksum does not match.
 */
export async function* recordLines(
  file: Blob,
  cipher?: Cipher,
  onProgress?: (share: number) => void,
): AsyncGenerator<FileLine> {
  const hash = sha256.create();
  const stored = readLines(file);
  await stored.next();
  let [batches, bytes, hasEnded] = [0, 0, false];
  for await (const storedLine of stored) {
    for (const line of cipher ? await decryptBatch(cipher, storedLine, batches++) : [storedLine]) {
      if (hasEnded) throw damaged();
      hasEnded = line.text.startsWith('{"type":"end"');
      if (hasEnded && line.text !== endLine(bytesToHex(hash.digest()))) throw errorFor(line);
      if (hasEnded) continue;
      const encoded = utf8ToBytes(`${line.text}\n`);
      hash.update(encoded);
      // Base64 uses four bytes for every three.
      onProgress?.(((bytes += encoded.length) * (cipher ? 4 / 3 : 1)) / file.size);
      yield line;
    }
  }
  if (!hasEnded) throw cutOff();
}
