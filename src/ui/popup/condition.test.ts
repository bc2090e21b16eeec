// Covers the states that are hard to reproduce in a real browser. The browser tests cover the others.
import { expect, it, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../domain/settings';
import { overviewAnswer } from '../overview';
import { conditionOf } from './condition';

vi.mock('wxt/browser', () => ({ browser: { runtime: { getManifest: () => ({}) } } }));
vi.stubGlobal('navigator', { language: 'en-GB' });

it.each([
  [{ storageFull: true, tab: 'site-changed' }, 'stuck', 'Storage is full', 'Free up space'],
  [{ tab: 'no-permission' }, 'stuck', 'needs your permission', 'Allow'],
  [{ tab: 'site-changed', model: 'loading' }, 'stuck', 'site has changed', 'Reload'],
  [{ tab: 'no-account' }, 'stuck', 'account is unknown', 'Choose account'],
  [{ parkedChats: 1 }, 'stuck', 'could not read', 'Try again'],
  [{ clientQuestions: 1 }, 'on', 'needs your answer', 'View request'],
  [{ model: 'failed' }, 'stuck', 'did not start', undefined],
  [{ model: 'loading' }, 'on', 'is starting', undefined],
])('explains %o', ({ tab = 'ok', model = 'ready', ...store }, tone, sentence, action) => {
  overviewAnswer.value = { value: { settings: { ...DEFAULT_SETTINGS, consented: true }, ...store } };
  const { notice, ...condition } = conditionOf({ state: tab }, { state: model });
  expect([condition.tone, notice.sentence, notice.action?.label]).toEqual([
    tone,
    expect.stringContaining(sentence),
    action,
  ]);
});
