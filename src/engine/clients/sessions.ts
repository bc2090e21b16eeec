// Tracks what was sent to each client session. This is in memory only, so a memory may be sent again after a restart.
import { clientSite } from '../../domain/client-names';
import type { ClientRequestOf } from '../../domain/companion/client-requests';
import { siteKey } from '../../domain/scope';
import { shortHash } from '../../text/hash';
import type { Context } from '../context';
import type { State } from '../state/state';
import type { ClientAccess } from './authorise';

const MAX_SESSIONS = 100;

const sentBySession = new WeakMap<State, Map<string, string[]>>();
const keyOf = (client: string, session: string): string => `${client}/${session}`;

/** A session that continues in another space is stored as another chat, so that its claims stay in their own space. */
export const sessionChatKey = ({ client, home }: ClientAccess, session = ''): string =>
  siteKey(clientSite(client.name), shortHash(JSON.stringify([session, home])));

/** Undefined before the session's first prompt. */
export const sentToSession = (state: State, client: string, session: string): string[] | undefined =>
  sentBySession.get(state)?.get(keyOf(client, session));

export function recordSentToSession(state: State, client: string, session: string, claims: string[]): void {
  const [key, all] = [keyOf(client, session), sentBySession.get(state) ?? new Map<string, string[]>()];
  const sent = [...(all.get(key) ?? []), ...claims];
  // Insert it again, so that the first key is always the least recently used session.
  all.delete(key);
  sentBySession.set(state, all.set(key, sent));
  if (all.size > MAX_SESSIONS) all.delete(all.keys().next().value!);
}

export async function resetSession(
  context: Context,
  { client, session }: ClientRequestOf<'resetSession'>,
): Promise<void> {
  sentBySession.get(await context.state())?.delete(keyOf(client, session));
}
