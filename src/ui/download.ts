import { dayOf } from '../text/dates';

/** Long enough for the browser to have asked where to save. */
const KEPT_MS = 10 * 60_000;

/** Saves `name-2026-03-01.extension`. A link needs no permission to do so. */
export function download(content: Blob, name: string, extension: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: `${name}-${dayOf(Date.now())}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
