import { readdir, readFile } from 'node:fs/promises';

/** The contents of each file in a folder of `training/text`. */
export async function filesIn(name: string): Promise<string[]> {
  const folder = new URL(`../../training/text/${name}/`, import.meta.url);
  return Promise.all((await readdir(folder)).toSorted().map((file) => readFile(new URL(file, folder), 'utf8')));
}

export const linesIn = async (name: string): Promise<string[]> =>
  (await filesIn(name)).flatMap((text) => text.trim().split('\n'));

export const rowsIn = async (name: string): Promise<string[][]> =>
  (await linesIn(name)).map((line) => line.split('\t'));
