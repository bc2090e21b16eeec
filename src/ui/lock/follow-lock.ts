import { computed, effect } from '@preact/signals';
import { throttle } from 'es-toolkit';
import { isRefusal } from '../../domain/refusal';
import { ask } from '../../platform/ask';
import { overviewResult } from '../overview';

const REPORT_EVERY_MS = 20_000;

export const isLocked = computed((): boolean => isRefusal(overviewResult.value.error, 'locked'));

/** Delays auto-lock while the user is active on this page, and clears the page when the store locks. */
export function followLock(): void {
  const reportActivity = throttle(
    () => overviewResult.value.value?.hasPassphrase && void ask('stayUnlocked', {}),
    REPORT_EVERY_MS,
    { edges: ['leading'] },
  );
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, reportActivity, { capture: true, passive: true });
  // Reloading is the only sure way to drop all memories that the page has loaded.
  effect(() => {
    if (isLocked.value && overviewResult.value.value) location.reload();
  });
}
