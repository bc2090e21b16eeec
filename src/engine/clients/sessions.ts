// What each session of a client has been sent. It is held in memory only, so after a restart a memory may go again.
import { clientSite } from '../../domain/client-names';
import { siteKey } from '../../domain/scope';
import { shortHash } from '../../text/hash';
import type { State } from '../state/state';
import type { Workplace } from './admit';

const MOST_SESSIONS = 100;
/** An agent shortens a long session, so after this many prompts it counts as new. */
const PROMPTS_IN_SIGHT = 40;

interface SentToSession {
  prompts: number;
  sent: string[];
}

const sessions = new WeakMap<State, Map<string, SentToSession>>();

/** A session that goes on in another space is another chat, so that what it taught stays where it was said. */
export const chatIdOf = ({ home }: Workplace, session = ''): string => shortHash(JSON.stringify([session, home]));

export const sessionKeyOf = (workplace: Workplace, session?: string): string =>
  siteKey(clientSite(workplace.client.name), chatIdOf(workplace, session));

export const sentToSession = (state: State, key: string): SentToSession =>
  sessions.get(state)?.get(key) ?? { prompts: 0, sent: [] };

export function notePrompt(state: State, key: string, claims: string[]): void {
  const { prompts, sent } = sentToSession(state, key);
  const all = sessions.get(state) ?? new Map<string, SentToSession>();
  sessions.set(state, all);
  all.delete(key);
  if (prompts + 1 < PROMPTS_IN_SIGHT) all.set(key, { prompts: prompts + 1, sent: [...sent, ...claims] });
  if (all.size > MOST_SESSIONS) all.delete(all.keys().next().value!);
}
