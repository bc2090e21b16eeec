import * as z from 'zod/mini';
import { fetchConversation, fetchOrganisations } from './api';

const organisations = z.array(z.object({ uuid: z.string(), capabilities: z.array(z.string()) }));

const cookieOrganisation = (): string | undefined => /(?:^|; )lastActiveOrg=([\w-]+)/.exec(document.cookie)?.[1];

async function onlyChatOrganisation(): Promise<string | undefined> {
  const listed = organisations.safeParse(await fetchOrganisations().catch(() => [])).data ?? [];
  const [first, ...others] = listed.filter(({ capabilities }) => capabilities.includes('chat'));
  return others.length === 0 ? first?.uuid : undefined;
}

const owns = (organisation: string, chatId: string): Promise<boolean> =>
  fetchConversation(organisation, chatId).then(
    () => true,
    () => false,
  );

let tabOrganisation: string | undefined;

export async function account(chatId?: string): Promise<string | undefined> {
  const latest = cookieOrganisation();
  tabOrganisation ??= latest ?? (await onlyChatOrganisation());
  if (!latest || !tabOrganisation || latest === tabOrganisation) return tabOrganisation;

  // All tabs share the cookie, so the switch may have happened in another. Only an existing chat can settle it.
  if (!chatId) return undefined;
  for (const candidate of [tabOrganisation, latest]) {
    if (await owns(candidate, chatId)) return (tabOrganisation = candidate);
  }
  return undefined;
}
