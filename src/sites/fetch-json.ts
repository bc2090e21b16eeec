import { UnknownShape } from './site';

const TIMEOUT_MS = 10_000;

/** A GET to the page's own origin. Firefox needs the address in full. */
export async function fetchJson(path: string, headers?: Record<string, string>): Promise<unknown> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(location.origin + path, { headers, signal, cache: 'no-store' });
  if (!response.ok) throw new Error(`The site answered ${response.status}`);
  const body = await response.text();
  try {
    return JSON.parse(body);
  } catch {
    throw new UnknownShape('The answer is not JSON');
  }
}
