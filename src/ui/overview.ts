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

let lastSave: Promise<unknown> | undefined;

export const refreshOverview = coalesced(async () => {
  try {
    const save = lastSave;
    await save;
    const value = await ask('overview', {});
    // It would take back a setting that was changed meanwhile. That change asks again.
    if (save !== lastSave) return;
    overviewAnswer.value = { value };
    localStorage.language = overview.value.settings.language;
  } catch (error) {
    overviewAnswer.value = { ...overviewAnswer.value, error };
  }
});

/** Shows changed settings while `save` is on its way. After it, the engine's are shown again. */
export function showSettings(changes: Partial<Settings>, save: Promise<unknown>): void {
  overviewAnswer.value = { value: { ...overview.value, settings: { ...overview.value.settings, ...changes } } };
  lastSave = save;
  refreshOverview();
}
