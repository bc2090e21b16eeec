import { computed, type ReadonlySignal } from '@preact/signals';
import { chosenLanguage } from './overview';

export const locale = computed((): string => {
  const wanted = chosenLanguage.value === 'auto' ? navigator.language : chosenLanguage.value;
  if (wanted.startsWith('zh')) return 'zh-CN';
  // Keeps the region, which decides the order of day and month.
  return navigator.language.startsWith('en') ? navigator.language : 'en';
});

/** One area's wording in the user's language. The English decides which entries the Chinese must have. */
export const translated = <Wording>(en: Wording, zh: NoInfer<Wording>): ReadonlySignal<Wording> =>
  computed(() => (locale.value === 'zh-CN' ? zh : en));
