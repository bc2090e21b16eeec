import { clamp } from 'es-toolkit';
import { parseJson } from './shape';
import { HttpError, UnexpectedFormat } from './site';

const TIMEOUT_MS = 10_000;
const TOO_MANY_REQUESTS = 429;
/** After too many requests, ChatGPT blocks the user's own history for minutes, so the waits are long. */
const WAIT_MS = { usual: 60_000, least: 1000, most: 900_000 };

/** Keyed by the first path segment, because a rate limit on reading chats does not apply to the session API. */
const rateLimits = new Map<string, { error: HttpError; count: number }>();

/** The wait that Retry-After asks for, or else a wait that doubles with each consecutive 429. */
function waitAfter({ headers }: Response, earlierRefusals: number): number {
  const asked = headers.get('retry-after') ?? '';
  const askedMs = Number(asked) * 1000 || Date.parse(asked) - Date.now();
  return clamp(askedMs > 0 ? askedMs : WAIT_MS.usual * 2 ** earlierRefusals, WAIT_MS.least, WAIT_MS.most);
}

/** Sends a GET to the page's own origin. After a 429, calls fail without a request until the wait is over. */
export async function fetchJson(path: string, headers?: Record<string, string>): Promise<unknown> {
  const api = path.split('/')[1]!;
  const refusal = rateLimits.get(api);
  if (refusal && Date.now() < refusal.error.retryAt) throw refusal.error;

  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // Firefox needs an absolute URL in content scripts.
  const response = await fetch(location.origin + path, { headers, signal, cache: 'no-store' });
  if (response.status === TOO_MANY_REQUESTS) {
    const count = refusal?.count ?? 0;
    const error = new HttpError(response.status, Date.now() + waitAfter(response, count));
    rateLimits.set(api, { error, count: count + 1 });
    throw error;
  }
  if (rateLimits.get(api) === refusal) rateLimits.delete(api);
  if (!response.ok) throw new HttpError(response.status);
  const json = parseJson(await response.text());
  if (json === undefined) throw new UnexpectedFormat('The answer is not JSON');
  return json;
}
