// What each session of a client has been sent. It is held in memory only, so after a restart a memory may go again.
import { clientSite } from '../../domain/client-names';
import type { ClientRequestOf } from '../../domain/companion/client-requests';
import { siteKey } from '../../domain/scope';
import { shortHash } from '../../text/hash';
import type { Context } from '../context';
import type { State } from '../state/state';
import type { Workplace } from './admit';

const MOST_SESSIONS = 100;

const sentBySession = new WeakMap<State, Map<string, string[]>>();
const keyOf = (client: string, session: string): string => `${client}/${session}`;

/** A session that goes on in another space is another chat, so that what it taught stays where it was said. */
export const chatKeyIn = ({ client, home }: Workplace, session = ''): string =>
  siteKey(clientSite(client.name), shortHash(JSON.stringify([session, home])));

/** Undefined before its first prompt. */
export const sentToSession = (state: State, client: string, session: string): string[] | undefined =>
  sentBySession.get(state)?.get(keyOf(client, session));

export function notePrompt(state: State, client: string, session: string, claims: string[]): void {
  const [key, all] = [keyOf(client, session), sentBySession.get(state) ?? new Map<string, string[]>()];
  const sent = [...(all.get(key) ?? []), ...claims];
  // The first key is then the session that was used least recently.
  all.delete(key);
  sentBySession.set(state, all.set(key, sent));
  if (all.size > MOST_SESSIONS) all.delete(all.keys().next().value!);
}

export async function resetSession(
  context: Context,
  { client, session }: ClientRequestOf<'resetSession'>,
): Promise<void> {
  sentBySession.get(await context.state())?.delete(keyOf(client, session));
}
