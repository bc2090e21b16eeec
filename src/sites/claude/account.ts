import * as v from 'valibot';
import { cookie } from '../dom';
import { tryParse } from '../shape';
import type { SignIn } from '../site';
import { fetchOrganisations } from './api';

const organisations = v.array(v.object({ uuid: v.string(), capabilities: v.array(v.string()) }));

async function onlyChatOrganisation(): Promise<string | undefined> {
  const listed = tryParse(organisations, await fetchOrganisations().catch(() => [])) ?? [];
  const [first, ...others] = listed.filter(({ capabilities }) => capabilities.includes('chat'));
  return others.length === 0 ? first?.uuid : undefined;
}

export const signIn = async (): Promise<SignIn> => ({
  account: cookie('lastActiveOrg')?.match(/^[\w-]+/)?.[0] ?? (await onlyChatOrganisation()),
});
