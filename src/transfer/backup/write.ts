import { toBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { createKey } from '../../cipher/passphrase';
import type { Ask } from '../../domain/protocol';
import { BACKUP_FORMAT, BACKUP_NAME, batchLabel, endLine, type BackupHeader } from './format';

export interface BackupOptions {
  passphrase?: string;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

async function* batchesOf(ask: Ask, { onProgress }: BackupOptions): AsyncGenerator<Uint8Array> {
  const hash = sha256.create();
  const { token, records } = await ask('startBackup', {});
  for (let written = 0; ;) {
    const lines = await ask('continueBackup', { token });
    if (lines.length === 0) break;
    const batch = utf8ToBytes(`${lines.join('\n')}\n`);
    hash.update(batch);
    yield batch;
    onProgress?.(Math.min(1, (written += lines.length) / records));
  }
  yield utf8ToBytes(`${endLine(bytesToHex(hash.digest()))}\n`);
}

/** Each batch goes into a blob as it arrives. The browser keeps blobs off the heap, and large ones on disk. */
export async function writeBackup(ask: Ask, options: BackupOptions = {}): Promise<Blob> {
  const key = options.passphrase === undefined ? undefined : await createKey(options.passphrase);
  const header: BackupHeader = { format: BACKUP_NAME, version: BACKUP_FORMAT, encryption: key?.recipe };
  const parts: Blob[] = [];
  for await (const batch of batchesOf(ask, options)) {
    const encrypted = key && `${toBase64(await key.cipher.encrypt(batch, batchLabel(parts.length)))}\n`;
    parts.push(new Blob([encrypted ?? (batch as BufferSource)]));
  }
  return new Blob([`${JSON.stringify(header)}\n`, ...parts], { type: 'application/octet-stream' });
}
