import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Contents by relative path. */
export type Files = Record<string, string | Uint8Array>;

export async function writeAtomically(path: string, data: Files[string]): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, data);
  await rename(partial, path);
}

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [name, data] of Object.entries(files)) await writeAtomically(join(folder, name), data);
}
