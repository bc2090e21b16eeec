import { identity } from 'es-toolkit';
import { keyFromPassphrase } from '../../cipher/passphrase';
import type { Cipher } from '../../cipher/cipher';
import { backupHeadSchema, backupRecordSchema, type BackupHead, type BackupRecord } from '../../domain/backup';
import type { Ask } from '../../domain/protocol';
import { upgraderOfFormat1 } from './format-1';
import { damaged } from './lines';
import { parseLine, readHeader, recordLines } from './read';
import type { BackupOptions } from './write';

const BATCH = { characters: 1_000_000, records: 500 };

/** A file that has been read completely and is valid. */
export interface CheckedBackup {
  file: Blob;
  cipher?: Cipher;
  head: BackupHead;
}

/** Validates the whole file. It does not change the store. */
export async function checkBackup(
  file: Blob,
  { passphrase = '', onProgress }: BackupOptions = {},
): Promise<CheckedBackup> {
  const { encryption } = await readHeader(file);
  const cipher = encryption && (await keyFromPassphrase(encryption, passphrase)).cipher;
  let head: BackupHead | undefined;
  for await (const line of recordLines(file, cipher, onProgress)) {
    if (head) parseLine(backupRecordSchema, line);
    else head = parseLine(backupHeadSchema, line);
  }
  if (!head) throw damaged();
  return { file, cipher, head };
}

/** Every request is safe to repeat, so `ask` may retry if the background was killed. */
export async function restoreBackup(
  ask: Ask,
  { file, cipher, head }: CheckedBackup,
  onProgress?: BackupOptions['onProgress'],
): Promise<void> {
  const records: BackupRecord[] = [];
  let size = 0;
  async function send(): Promise<void> {
    await ask('restoreRecords', { retriever: head.retriever, records: records.splice(0) });
    size = 0;
  }

  const upgrade = (await readHeader(file)).version === 1 ? upgraderOfFormat1() : identity;
  await ask('startRestore', { head });
  const lines = recordLines(file, cipher, onProgress);
  await lines.next();
  for await (const { text } of lines) {
    records.push(upgrade(JSON.parse(text)));
    size += text.length;
    if (size >= BATCH.characters || records.length >= BATCH.records) await send();
  }
  await send();
  while (!(await ask('finishRestore', { head })).isDone);
}
