import type { BrowserName } from '../test/harness';

/** `npm start -- firefox` and `npm run demo -- firefox`. */
export const chosenBrowser = (): BrowserName => (process.argv.includes('firefox') ? 'firefox' : 'chromium');
