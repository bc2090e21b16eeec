import { dayOf } from '../text/dates';

/** The object URL must stay valid while the browser asks where to save the file. */
const REVOKE_AFTER_MS = 10 * 60_000;

/** Saves the content as `name-2026-03-01.extension`. Using a link avoids the "downloads" permission. */
export function download(content: Blob, name: string, extension: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: `${name}-${dayOf(Date.now())}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
