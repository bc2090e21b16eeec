import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fetchBaseFile } from '../../tools/model/fetch-base';

const FILE = { name: 'weights', bytes: 4, sha256: createHash('sha256').update('good').digest('hex') };
const fetch = vi.fn();
let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'keepsake-base-'));
  vi.stubEnv('XDG_CACHE_HOME', folder).stubEnv('KEEPSAKE_BASE', undefined).stubGlobal('fetch', fetch.mockReset());
  vi.spyOn(console, 'error').mockReturnValue();
});
afterEach(() => rmSync(folder, { recursive: true }));

test('downloads once', async () => {
  fetch.mockResolvedValue(new Response('good'));
  expect(String(await fetchBaseFile(FILE))).toBe('good');
  expect(String(await fetchBaseFile(FILE))).toBe('good');
  expect(fetch).toHaveBeenCalledOnce();
});

test.each([
  ['a bad checksum', new Response('evil'), 'checksum'],
  ['a cut-off download', new Response('go'), 'checksum'],
  ['an error page', new Response('gone', { status: 404 }), 'KEEPSAKE_BASE'],
])('refuses %s and caches nothing', async (_, response, message) => {
  fetch.mockResolvedValue(response);
  await expect(fetchBaseFile(FILE)).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test('reads from a given folder instead of the network, and verifies it too', async () => {
  vi.stubEnv('KEEPSAKE_BASE', folder);
  writeFileSync(join(folder, FILE.name), 'good');
  expect(String(await fetchBaseFile(FILE))).toBe('good');
  writeFileSync(join(folder, FILE.name), 'evil');
  await expect(fetchBaseFile(FILE)).rejects.toThrow('checksum');
  expect(fetch).not.toHaveBeenCalled();
});
