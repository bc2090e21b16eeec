import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { BASE, type PinnedFile } from './base';
import { writeAtomically } from './write-files';

/** Reads from the folder `KEEPSAKE_BASE` if that is set, and otherwise from the user's cache, downloading once. */
export async function fetchBaseFile(file: PinnedFile): Promise<Buffer> {
  const { KEEPSAKE_BASE, XDG_CACHE_HOME } = process.env;
  const cache = join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'keepsake', BASE.revision);
  const path = join(KEEPSAKE_BASE || cache, file.name);
  if (KEEPSAKE_BASE || existsSync(path)) return verified(await readFile(path), file, path);

  const url = `https://huggingface.co/${BASE.repository}/resolve/${BASE.revision}/${file.name}`;
  const bytes = await download(url, file).catch((cause: unknown) => {
    throw new Error(`Could not download ${url}. Try again, or set KEEPSAKE_BASE to a folder that holds it.`, { cause });
  });
  await writeAtomically(path, verified(bytes, file, url));
  return bytes;
}

function verified(bytes: Buffer, file: PinnedFile, source: string): Buffer {
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  if (sha256 !== file.sha256) throw new Error(`${source} has the checksum ${sha256}, not the pinned ${file.sha256}.`);
  return bytes;
}

async function download(url: string, file: PinnedFile): Promise<Buffer> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);

  const bytes = Buffer.alloc(file.bytes);
  let received = 0;
  let shown = -1;
  for await (const chunk of response.body) {
    bytes.set(chunk, received);
    received += chunk.length;
    const percent = Math.floor((10 * received) / file.bytes) * 10;
    if (percent > shown) console.error(`Downloading ${file.name} (${Math.round(file.bytes / 1e6)} MB): ${percent}%`);
    shown = percent;
  }
  return bytes.subarray(0, received);
}
