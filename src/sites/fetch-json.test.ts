import { afterEach, expect, test, vi } from 'vitest';
import { fetchJson } from './fetch-json';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the wait doubles after each consecutive 429, and applies only to that part of the site', async () => {
  vi.useFakeTimers({ now: 0, toFake: ['Date'] });
  const asked = [];
  vi.stubGlobal('location', { origin: '' });
  vi.stubGlobal('fetch', async (path) => {
    asked.push(`${path} at ${Date.now() / 60_000}`);
    return new Response('{}', { status: path === '/chats/1' ? 429 : 200 });
  });
  for (let minute = 0; minute < 8; minute++) {
    vi.setSystemTime(minute * 60_000);
    await expect(fetchJson('/chats/1')).rejects.toMatchObject({ status: 429 });
  }
  await fetchJson('/session');
  expect(asked).toEqual(['/chats/1 at 0', '/chats/1 at 1', '/chats/1 at 3', '/chats/1 at 7', '/session at 7']);
});
