import * as z from 'zod/mini';
import { cookie } from '../dom';
import { fetchJson } from '../fetch-json';
import type { SignIn } from '../site';

const sessionSchema = z.object({
  accessToken: z.string(),
  user: z.object({ id: z.string() }),
  account: z.nullish(z.object({ id: z.nullish(z.string()) })),
});

/** Outside a workspace the cookie is missing, or holds a word. */
const workspaceCookie = (): string | undefined => cookie('_account')?.match(/^[\da-f-]{36}$/)?.[0];

/** The token serves one request to the site itself, and is never kept. */
async function fetchSession(): Promise<{ account: string; headers: Record<string, string> } | undefined> {
  const session = sessionSchema.safeParse(await fetchJson('/api/auth/session')).data;
  if (!session) return undefined;
  const workspace = workspaceCookie() ?? session.account?.id;
  return {
    account: [session.user.id, workspace].filter(Boolean).join('/'),
    headers: { authorization: `Bearer ${session.accessToken}`, ...(workspace && { 'chatgpt-account-id': workspace }) },
  };
}

export const signIn = async (): Promise<SignIn> => ({
  account: (await fetchSession().catch(() => undefined))?.account,
  mark: workspaceCookie(),
});

export async function fetchAs(account: string, path: string): Promise<unknown> {
  const session = await fetchSession();
  if (session?.account !== account) throw new Error('That account is not signed in');
  return fetchJson(path, session.headers);
}
