import * as z from 'zod/mini';
import { cookie } from '../dom';
import type { SignIn } from '../site';
import { fetchOrganisations } from './api';

const organisations = z.array(z.object({ uuid: z.string(), capabilities: z.array(z.string()) }));

async function onlyChatOrganisation(): Promise<string | undefined> {
  const listed = organisations.safeParse(await fetchOrganisations().catch(() => [])).data ?? [];
  const [first, ...others] = listed.filter(({ capabilities }) => capabilities.includes('chat'));
  return others.length === 0 ? first?.uuid : undefined;
}

export const signIn = async (): Promise<SignIn> => ({
  account: cookie('lastActiveOrg')?.match(/^[\w-]+/)?.[0] ?? (await onlyChatOrganisation()),
});
