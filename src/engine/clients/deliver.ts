// All text for a client passes through here. It is written to the sent log before it is returned.
import type { ClientBlock } from '../../domain/companion/client-requests';
import { CLIENT_LIMITS } from '../../domain/companion/limits';
import type { RecallItem } from '../../domain/recall';
import { Refusal } from '../../domain/refusal';
import { renderBlock } from '../../text/block';
import { languageOf } from '../../text/language';
import { logSent } from '../recalling/sent';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import type { ClientAccess } from './authorise';
import { sessionChatKey, recordSentToSession } from './sessions';

/** The block is written in the user's voice, so an agent's note must be marked as such. */
const PROPOSAL_PREFIX = { en: '(an agent’s note, not confirmed by me) ', zh: '（智能体的笔记，我尚未确认）' };

export function checkSending({ profile }: State): void {
  if (profile.settings.mode === 'off')
    throw new Refusal('not-allowed', 'The user has set Keepsake to send no memories.');
}

interface Delivery {
  items: RecallItem[];
  /** The block is labelled in this message's language. */
  message: string;
  session?: string;
}

function blockOf({ graph }: State, items: RecallItem[], message: string): string {
  const words = message || items.map(({ text }) => text).join('\n');
  const marked = items.map((item) =>
    graph.memories.find(item.id)?.proposedBy ? { ...item, text: PROPOSAL_PREFIX[languageOf(words)] + item.text } : item,
  );
  return renderBlock(marked, words);
}

/** Drops items from the end until the block fits. A memory and its later updates are dropped together. */
function withinSizeLimit(state: State, items: RecallItem[], message: string): RecallItem[] {
  if (blockOf(state, items, message).length <= CLIENT_LIMITS.sessionBlockCharacters) return items;
  const last = items.findLastIndex(({ why }) => why.type !== 'update');
  return withinSizeLimit(state, items.slice(0, last), message);
}

export function deliver(
  change: Change,
  access: ClientAccess,
  { items: chosen, message, session }: Delivery,
): ClientBlock {
  const { state } = change;
  const items = session ? withinSizeLimit(state, chosen, message) : chosen;
  const claims = items.map(({ id }) => id);
  if (session) recordSentToSession(state, access.client.name, session, claims);
  if (items.length === 0) return { block: '' };
  const block = blockOf(state, items, message);
  logSent(change, {
    owner: access.grant.owner,
    space: access.home,
    chat: sessionChatKey(access, session),
    client: access.client.name,
    block,
    claims,
  });
  return { block };
}
