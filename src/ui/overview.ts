// The settings, accounts and counts that every screen needs.
import { computed, signal } from '@preact/signals';
import type { Overview } from '../domain/protocol/library';
import type { Settings } from '../domain/settings';
import { ask } from '../platform/ask';
import { coalesced } from './coalesced';

export const overviewAnswer = signal<{ value?: Overview; error?: unknown }>({});

/** A screen is rendered only once this has arrived. */
export const overview = computed((): Overview => overviewAnswer.value.value!);

/** A locked store cannot be asked, so the last answer is kept outside it. */
export const chosenLanguage = computed(
  (): Settings['language'] => overviewAnswer.value.value?.settings.language ?? localStorage.language ?? 'auto',
);

export const refreshOverview = coalesced(async () => {
  try {
    overviewAnswer.value = { value: await ask('overview', {}) };
    localStorage.language = overview.value.settings.language;
  } catch (error) {
    overviewAnswer.value = { ...overviewAnswer.value, error };
  }
});
