// Covers the states that are hard to reproduce in a real browser. The browser tests cover the others.
import { expect, it, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../domain/settings';
import { overviewResult } from '../overview';
import { popupStatus } from './status';

vi.mock('wxt/browser', () => ({ browser: { runtime: { getManifest: () => ({}) } } }));
vi.stubGlobal('navigator', { language: 'en-GB' });

it.each([
  [{ storageFull: true, tab: 'site-changed' }, 'problem', 'Storage is full', 'Free up space'],
  [{ tab: 'no-permission' }, 'problem', 'needs your permission', 'Allow'],
  [{ tab: 'site-changed', model: 'loading' }, 'problem', 'site has changed', 'Reload'],
  [{ tab: 'no-account' }, 'problem', 'account is unknown', 'Choose account'],
  [{ parkedChats: 1 }, 'problem', 'could not read', 'Try again'],
  [{ clientQuestions: 1 }, 'on', 'needs your answer', 'View request'],
  [{ model: 'failed' }, 'problem', 'did not start', undefined],
  [{ model: 'loading' }, 'on', 'is starting', undefined],
])('explains %o', ({ tab = 'ok', model = 'ready', ...store }, tone, message, action) => {
  overviewResult.value = { value: { settings: { ...DEFAULT_SETTINGS, consented: true }, ...store } };
  const { banner, ...status } = popupStatus({ state: tab }, { state: model });
  expect([status.tone, banner.message, banner.action?.label]).toEqual([tone, expect.stringContaining(message), action]);
});
