import { signal } from '@preact/signals';

/** The part of the page's URL after `#`. */
export const locationHash = signal(location.hash.slice(1));
addEventListener('hashchange', () => (locationHash.value = location.hash.slice(1)));
