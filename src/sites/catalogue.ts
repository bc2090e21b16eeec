import { about as chatgpt } from './chatgpt/about';
import { about as claude } from './claude/about';
import { about as gemini } from './gemini/about';
import type { About } from './site';

export const SITES: About[] = [claude, chatgpt, gemini];

export const siteCalled = (id: string): About | undefined => SITES.find((site) => site.id === id);
