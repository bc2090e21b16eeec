import { about as chatgpt } from './chatgpt/about';
import { about as claude } from './claude/about';
import { about as gemini } from './gemini/about';
import type { About } from './site';

/** The site whose permission is requested at install. */
export const FIRST_SITE = claude;
export const SITES: About[] = [FIRST_SITE, chatgpt, gemini];

export const siteCalled = (id: string): About | undefined => SITES.find((site) => site.id === id);
