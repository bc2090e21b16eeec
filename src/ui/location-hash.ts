import { signal } from '@preact/signals';

/** The page's address after `#`. */
export const locationHash = signal(location.hash.slice(1));
addEventListener('hashchange', () => (locationHash.value = location.hash.slice(1)));
