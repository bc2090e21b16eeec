import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

export const BROWSERS = ['chromium', 'firefox'] as const;
export type BrowserName = (typeof BROWSERS)[number];

const CACHE = fileURLToPath(new URL('../../.cache/browsers', import.meta.url));

const onPath = (...names: string[]): string[] =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

const onWindows = (path: string): string[] =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, path)] : [];
  });

const USUAL_PLACES: Record<BrowserName, string[]> = {
  chromium: [
    ...onPath('google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...onWindows('Google/Chrome/Application/chrome.exe'),
  ],
  firefox: [
    ...onPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...onWindows('Mozilla Firefox/firefox.exe'),
  ],
};

async function download(browser: Browser): Promise<string> {
  const cached = (await getInstalledBrowsers({ cacheDir: CACHE })).find((found) => found.browser === browser);
  if (cached) return cached.executablePath;
  const buildId = await resolveBuildId(browser, detectBrowserPlatform()!, 'stable');
  return (await install({ browser, buildId, cacheDir: CACHE, downloadProgressCallback: 'default' })).executablePath;
}

/** `CHROMIUM_PATH` or `FIREFOX_PATH`, else an installed browser, else one downloaded into `.cache`. */
export const executableOf = async (name: BrowserName): Promise<string> =>
  process.env[`${name.toUpperCase()}_PATH`] ??
  USUAL_PLACES[name].find((path) => existsSync(path)) ??
  download(name === 'firefox' ? Browser.FIREFOX : Browser.CHROME);
