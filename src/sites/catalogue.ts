import { about as chatgpt } from './chatgpt/about';
import { about as claude } from './claude/about';
import { about as gemini } from './gemini/about';
import type { SiteInfo } from './site';

/** The site whose permission is requested at install. */
export const DEFAULT_SITE = claude;
export const SITES: SiteInfo[] = [DEFAULT_SITE, chatgpt, gemini];

export const siteById = (id: string): SiteInfo | undefined => SITES.find((site) => site.id === id);
