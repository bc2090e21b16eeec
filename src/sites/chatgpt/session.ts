import * as v from 'valibot';
import { cookie } from '../dom';
import { fetchJson } from '../fetch-json';
import { shaped } from '../shape';
import type { SignIn } from '../site';

const sessionSchema = v.object({
  accessToken: v.string(),
  user: v.object({ id: v.string() }),
  account: v.nullish(v.object({ id: v.nullish(v.string()) })),
});

/** Outside a workspace the cookie is missing, or holds a word. */
const workspaceCookie = (): string | undefined => cookie('_account')?.match(/^[\da-f-]{36}$/)?.[0];

/** The token serves one request to the site itself, and is never kept. */
async function fetchSession(): Promise<{ account: string; headers: Record<string, string> } | undefined> {
  const session = shaped(sessionSchema, await fetchJson('/api/auth/session'));
  if (!session) return undefined;
  const workspace = workspaceCookie() ?? session.account?.id;
  return {
    account: [session.user.id, workspace].filter(Boolean).join('/'),
    headers: { authorization: `Bearer ${session.accessToken}`, ...(workspace && { 'chatgpt-account-id': workspace }) },
  };
}

/**
 * Asking takes a request, which a send must not wait for, so the answer is kept. To sign in as someone else the user
 * must leave this tab and load the site in another, and either of those drops the answer.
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
