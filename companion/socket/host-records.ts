// Each running host has a file in a folder that only this user can read. It says how to reach the host.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface HostRecord {
  id: string;
  /** A socket's path, or on Windows a named pipe. */
  address: string;
  /**
   * Each end proves itself with one. Other users can see a named pipe, and can take its name once the host has gone.
   * They are new for each host, so one that is shown to such a pipe opens nothing.
   */
  clientToken: string;
  hostToken: string;
  /** What the extension said in its `hello`. */
  browser: string;
  version: number;
}

export const hostsFolder = (folder: string): string => join(folder, 'hosts');
export const recordPath = (folder: string, id: string): string => join(hostsFolder(folder), `${id}.json`);

/** A host may end, and remove its file, at any moment. */
function orNone<Value>(read: () => Value[]): Value[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Some may be stale: a browser can kill its host without warning. */
export const readHostRecords = (folder: string): HostRecord[] =>
  orNone(() => readdirSync(hostsFolder(folder)))
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => orNone(() => [JSON.parse(readFileSync(join(hostsFolder(folder), name), 'utf8'))]))
    .filter((record) => typeof record?.address === 'string');
