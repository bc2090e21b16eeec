// Changes one value in another program's JSON file, and leaves every other byte as it is.
import { accessSync, constants, lstatSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { writeFileSync } from 'atomically';
import { isPlainObject } from 'es-toolkit';
import { applyEdits, modify } from 'jsonc-parser';
import { wording } from './wording';

type Settings = Record<string, unknown>;

/** A dangling symlink counts as existing, so that it is never overwritten. */
const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function read(path: string): { mark: string; text: string; settings: Settings } {
  const bytes = exists(path) ? readFileSync(path) : Buffer.alloc(0);
  try {
    const decoded = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    const text = decoded.trim() ? decoded : '{}';
    const settings: unknown = JSON.parse(text);
    if (isPlainObject(settings)) return { mark: bytes.toString().startsWith('\uFEFF') ? '\uFEFF' : '', text, settings };
  } catch {
    // Do not show the parser's message: it quotes the file, which may contain API keys.
  }
  throw new Error(wording.notSettings(path));
}

export const readSettings = (path: string): Settings => read(path).settings;

function withValue(settings: unknown, [key, ...rest]: string[], value: unknown): Settings {
  const { [key!]: old, ...others } = (settings ?? {}) as Settings;
  const changed = rest.length > 0 ? withValue(old, rest, value) : value;
  return changed === undefined ? others : { ...others, [key!]: changed };
}

function edited(text: string, keys: string[], value: unknown): { text: string; settings: unknown } | undefined {
  try {
    const changed = applyEdits(text, modify(text, keys, value, {}));
    return { text: changed, settings: JSON.parse(changed) };
  } catch {
    return undefined;
  }
}

/** Passing `undefined` removes the value. The file is replaced atomically, and keeps its mode, owner and symlinks. */
export function changeSetting(path: string, keys: string[], value: unknown): void {
  const before = read(path);
  const after = edited(before.text, keys, value);
  // Verify the edit. A duplicate key, for example, would make it change the wrong value.
  if (!after || !isDeepStrictEqual(after.settings, withValue(before.settings, keys, value)))
    throw new Error(wording.notSettings(path));
  if (exists(path)) accessSync(path, constants.W_OK);
  writeFileSync(path, before.mark + after.text);
}
