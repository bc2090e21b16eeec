import { computed, type ReadonlySignal } from '@preact/signals';
import { chosenLanguage } from './overview';

export const locale = computed((): string => {
  const wanted = chosenLanguage.value === 'auto' ? navigator.language : chosenLanguage.value;
  if (wanted.startsWith('zh')) return 'zh-CN';
  // Keep the region, because it decides the order of day and month.
  return navigator.language.startsWith('en') ? navigator.language : 'en';
});

/** Selects the wording in the user's language. The Chinese table must have the same keys as the English one. */
export const translated = <Wording>(en: Wording, zh: NoInfer<Wording>): ReadonlySignal<Wording> =>
  computed(() => (locale.value === 'zh-CN' ? zh : en));
