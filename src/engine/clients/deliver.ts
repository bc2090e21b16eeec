// The one way by which words leave for a client. They are in the sent log before they go.
import type { ClientBlock } from '../../domain/companion/client-requests';
import { CLIENT_LIMITS } from '../../domain/companion/limits';
import type { RecallItem } from '../../domain/recall';
import { Refusal } from '../../domain/refusal';
import { renderBlock } from '../../text/block';
import { languageOf } from '../../text/language';
import { logSent } from '../recalling/sent';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import type { Workplace } from './admit';
import { chatKeyIn, notePrompt } from './sessions';

/** The block speaks as the user, so other words must say whose they are. */
const PROPOSED = { en: '(an agent’s note, not confirmed by me) ', zh: '（智能体的笔记，我尚未确认）' };

export function checkSending({ profile }: State): void {
  if (profile.settings.mode === 'off')
    throw new Refusal('not-allowed', 'The user has set Keepsake to send no memories.');
}

interface Delivery {
  items: RecallItem[];
  /** Its language is that of the block. */
  message: string;
  session?: string;
}

function blockOf({ graph }: State, items: RecallItem[], message: string): string {
  const words = message || items.map(({ text }) => text).join('\n');
  const marked = items.map((item) =>
    graph.memories.find(item.id)?.proposedBy ? { ...item, text: PROPOSED[languageOf(words)] + item.text } : item,
  );
  return renderBlock(marked, words);
}

/** Drops the last items, and never parts a memory from the later words that follow it. */
function fitting(state: State, items: RecallItem[], message: string): RecallItem[] {
  if (blockOf(state, items, message).length <= CLIENT_LIMITS.sessionBlockCharacters) return items;
  const last = items.findLastIndex(({ why }) => why.type !== 'update');
  return fitting(state, items.slice(0, last), message);
}

export function deliver(
  change: Change,
  workplace: Workplace,
  { items: chosen, message, session }: Delivery,
): ClientBlock {
  const { state } = change;
  const items = session ? fitting(state, chosen, message) : chosen;
  const claims = items.map(({ id }) => id);
  if (session) notePrompt(state, workplace.client.name, session, claims);
  if (items.length === 0) return { block: '' };
  const block = blockOf(state, items, message);
  logSent(change, {
    owner: workplace.grant.owner,
    space: workplace.home,
    chat: chatKeyIn(workplace, session),
    client: workplace.client.name,
    block,
    claims,
  });
  return { block };
}
