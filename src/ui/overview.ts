// The settings, accounts and counts that every page needs.
import { computed, signal } from '@preact/signals';
import type { Overview } from '../domain/protocol/library';
import type { Settings } from '../domain/settings';
import { ask } from '../platform/ask';
import { coalesced } from './coalesced';

export const overviewResult = signal<{ value?: Overview; error?: unknown }>({});

/** Always defined in a page's content, which is rendered only after the overview has loaded. */
export const overview = computed((): Overview => overviewResult.value.value!);

/** The language is also cached in localStorage, because a locked store cannot be read. */
export const chosenLanguage = computed(
  (): Settings['language'] => overviewResult.value.value?.settings.language ?? localStorage.language ?? 'auto',
);

let lastSave: Promise<unknown> | undefined;

export const refreshOverview = coalesced(async () => {
  try {
    const save = lastSave;
    await save;
    const value = await ask('overview', {});
    // A setting changed during the request, so this reply is stale. That change has started another refresh.
    if (save !== lastSave) return;
    overviewResult.value = { value };
    localStorage.language = overview.value.settings.language;
  } catch (error) {
    overviewResult.value = { ...overviewResult.value, error };
  }
});

/** Shows changed settings optimistically until `save` settles, then reloads them from the engine. */
export function showSettings(changes: Partial<Settings>, save: Promise<unknown>): void {
  overviewResult.value = { value: { ...overview.value, settings: { ...overview.value.settings, ...changes } } };
  lastSave = save;
  refreshOverview();
}
