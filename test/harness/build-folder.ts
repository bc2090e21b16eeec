import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

export function buildFolder(target: 'chrome' | 'firefox'): string {
  const folder = resolve(process.env.KEEPSAKE_OUT ?? '.output', `${target}-mv3`);
  if (!existsSync(folder)) throw new Error(`There is no build in ${folder}. Run "npm run build" first.`);
  return folder;
}
