// The path and size of each scene's pictures.
import type { Viewport } from 'puppeteer-core';
import type { Story } from './story';

export interface Shot {
  path: string;
  viewport: Viewport;
  theme: 'light' | 'dark';
}

/** The docs also use the pictures that are made for the stores. */
const IN_DOCS = ['popup', 'popup-detail', 'try'];

/** Both extension stores accept 1280 × 800. */
const WHOLE = { width: 1280, height: 800, deviceScaleFactor: 1 };
const CLOSE_UP = { width: 800, height: 500, deviceScaleFactor: 1.6 };
const IN_STORES: Record<string, Viewport> = {
  chip: CLOSE_UP,
  'about-you': WHOLE,
  library: WHOLE,
  chats: WHOLE,
  welcome: WHOLE,
};

export function shotsOf(name: string, size: Viewport, { language }: Story, reviewFolder?: string): Shot[] {
  if (reviewFolder) {
    return (['light', 'dark'] as const).map((theme) => ({
      path: `${reviewFolder}/${name}-${language}-${theme}.png`,
      viewport: size,
      theme,
    }));
  }
  const shots: Shot[] = [];
  if (language === 'en' && IN_DOCS.includes(name))
    shots.push({ path: `docs/images/${name}.png`, viewport: { ...size, deviceScaleFactor: 1.5 }, theme: 'light' });
  const viewport = IN_STORES[name];
  if (viewport) shots.push({ path: `docs/store/images/${language}/${name}.png`, viewport, theme: 'light' });
  return shots;
}
