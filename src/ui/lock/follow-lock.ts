import { computed, effect } from '@preact/signals';
import { throttle } from 'es-toolkit';
import { isRefusal } from '../../domain/refusal';
import { ask } from '../../platform/ask';
import { overviewAnswer } from '../overview';

const TELL_EVERY_MS = 20_000;

export const isLocked = computed((): boolean => isRefusal(overviewAnswer.value.error, 'locked'));

/** Keeps the store unlocked while the user works in this page, and empties the page when it locks. */
export function followLock(): void {
  const tell = throttle(
    () => overviewAnswer.value.value?.hasPassphrase && void ask('stayUnlocked', {}),
    TELL_EVERY_MS,
    { edges: ['leading'] },
  );
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, tell, { capture: true, passive: true });
  // Only a reload is sure to drop every memory that the page has held.
  effect(() => {
    if (isLocked.value && overviewAnswer.value.value) location.reload();
  });
}
