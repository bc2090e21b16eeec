import * as v from 'valibot';
import { cookie } from '../dom';
import { fetchJson } from '../fetch-json';
import { tryParse } from '../shape';
import type { SignIn } from '../site';

const sessionSchema = v.object({
  accessToken: v.string(),
  user: v.object({ id: v.string() }),
  account: v.nullish(v.object({ id: v.nullish(v.string()) })),
});

/** Outside a workspace the cookie is missing, or contains a word instead of an id. */
const workspaceCookie = (): string | undefined => cookie('_account')?.match(/^[\da-f-]{36}$/)?.[0];

/** The access token is used for one request to the site itself, and is never stored. */
async function fetchSession(): Promise<{ account: string; headers: Record<string, string> } | undefined> {
  const session = tryParse(sessionSchema, await fetchJson('/api/auth/session'));
  if (!session) return undefined;
  const workspace = workspaceCookie() ?? session.account?.id;
  return {
    account: [session.user.id, workspace].filter(Boolean).join('/'),
    headers: { authorization: `Bearer ${session.accessToken}`, ...(workspace && { 'chatgpt-account-id': workspace }) },
  };
}

/**
 * Caches the account, because sending must not wait for a request. To switch accounts the user must load the site in
 * another tab and return to this one, and either event clears the cache.
 */
export function watchSignIn(): () => Promise<SignIn> {
  let latest: { mark?: string; account: Promise<string | undefined> } | undefined;
  const drop = (): undefined => (latest = undefined);
  const loads = new BroadcastChannel('keepsake-page-loaded');
  loads.addEventListener('message', drop);
  loads.postMessage(null);
  addEventListener('focus', drop);

  return async () => {
    const mark = workspaceCookie();
    if (!latest || latest.mark !== mark)
      latest = { mark, account: fetchSession().then((session) => session?.account, drop) };
    return { account: await latest.account, mark };
  };
}

export async function fetchAs(account: string, path: string): Promise<unknown> {
  const session = await fetchSession();
  if (session?.account !== account) throw new Error('That account is not signed in');
  return fetchJson(path, session.headers);
}
