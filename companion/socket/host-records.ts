// Each running host writes a record of its address and tokens to a folder that only this user can read.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface HostRecord {
  id: string;
  /** A socket's path, or on Windows a named pipe. */
  address: string;
  /**
   * Client and host authenticate each other with these tokens, because another user can take over the name of a Windows
   * pipe after its host has exited. Each host has new tokens, so a token sent to such a pipe is useless.
   */
  clientToken: string;
  hostToken: string;
  /** From the extension's `hello` request. */
  browser: string;
  version: number;
}

export const hostsFolder = (folder: string): string => join(folder, 'hosts');
export const recordPath = (folder: string, id: string): string => join(hostsFolder(folder), `${id}.json`);

/** A host may exit and remove its record at any moment, so read errors are ignored. */
function orEmpty<Value>(read: () => Value[]): Value[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Some records may be stale, because a browser can kill its host without warning. */
export const readHostRecords = (folder: string): HostRecord[] =>
  orEmpty(() => readdirSync(hostsFolder(folder)))
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => orEmpty(() => [JSON.parse(readFileSync(join(hostsFolder(folder), name), 'utf8'))]))
    .filter((record) => typeof record?.address === 'string');
