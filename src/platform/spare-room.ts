// Forgetting has to write before it frees any space, so a file reserves some disk space for it.
import { randomBytes } from '@noble/hashes/utils.js';
import { range } from 'es-toolkit';

const FILE = 'spare-room';
/** 4 MiB, random so that no file system can compress it. */
const PIECES = { count: 64, bytes: 65_536 };

/** Does nothing while the disk is too full. */
export async function holdSpareRoom(): Promise<void> {
  try {
    const file = await (await navigator.storage.getDirectory()).getFileHandle(FILE, { create: true });
    if ((await file.getFile()).size > 0) return;
    const filler = new Blob(range(PIECES.count).map(() => randomBytes(PIECES.bytes) as BlobPart));
    await filler.stream().pipeTo(await file.createWritable());
  } catch (error) {
    console.warn(error);
  }
}

export async function withSpareRoom<Result>(work: () => Promise<Result>): Promise<Result> {
  // This fails only when no space is reserved. `work` then reports that the disk is full.
  await (await navigator.storage.getDirectory()).removeEntry(FILE).catch(() => {});
  return work().finally(holdSpareRoom);
}
