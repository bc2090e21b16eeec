// Records the options of `install` and what it created, so that it can be repeated, checked and undone.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { union } from 'es-toolkit';
import { z } from '../../src/domain/zod';
import { companionFolderIn } from '../folder';
import type { System } from './system';

const list = z.array(z.string()).default(() => []);

const receiptSchema = z.object({
  extensionIds: list,
  userDataDirs: list,
  /** The files that `install` wrote. */
  files: list,
  /** "<hash> <path>" for each version of those files. A file with any other content is the user's. */
  hashes: list,
  /** Folders and settings files that `install` created. `uninstall` removes each if it is empty. */
  made: list,
  /** Claude Desktop settings files that have our entry, and those in which we created `mcpServers`. */
  desktopConfigs: list,
  madeServerLists: list,
});
export type Receipt = z.infer<typeof receiptSchema>;

export const receiptPath = ({ home }: System): string => join(companionFolderIn(home), 'installed.json');

/** A missing or damaged receipt is treated as empty. The default locations are still checked and cleaned. */
export function readReceipt(system: System): Receipt {
  try {
    return receiptSchema.parse(JSON.parse(readFileSync(receiptPath(system), 'utf8')));
  } catch {
    return receiptSchema.parse({});
  }
}

/** Call this before making the change, so that an interrupted install can be undone too. */
export function addToReceipt(system: System, added: Partial<Receipt>): void {
  const receipt = readReceipt(system);
  for (const key of Object.keys(added) as (keyof Receipt)[]) receipt[key] = union(receipt[key], added[key]!);
  writeFileSync(receiptPath(system), JSON.stringify(receipt, null, 2));
}

/** The path and those of its parent folders that do not exist. */
export const missingPaths = (path: string): string[] =>
  existsSync(path) || path === dirname(path) ? [] : [path, ...missingPaths(dirname(path))];
