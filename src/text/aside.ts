// What distilling adds in brackets after the user's words: a project or a referent.
import { hasHan } from './language';

export const withAside = (text: string, aside: string): string =>
  hasHan(text) ? `${text}（${aside}）` : `${text} (${aside})`;

export const withoutAside = (text: string): string => text.replace(/ ?[(（][^(（]*[)）]$/, '');
