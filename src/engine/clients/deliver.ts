// The one way by which words leave for a client. They are in the sent log before they go.
import type { ClientBlock } from '../../domain/companion/client-requests';
import type { RecallItem } from '../../domain/recall';
import { Refusal } from '../../domain/refusal';
import { renderBlock } from '../../text/block';
import { languageOf } from '../../text/language';
import { logSent } from '../recalling/sent';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import type { Workplace } from './admit';
import { sessionKeyOf } from './sessions';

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

export function deliver(change: Change, workplace: Workplace, { items, message, session }: Delivery): ClientBlock {
  if (items.length === 0) return { block: '' };
  const words = message || items.map(({ text }) => text).join('\n');
  const marked = items.map((item) =>
    change.state.ledger.memories.find(item.id)?.proposedBy
      ? { ...item, text: PROPOSED[languageOf(words)] + item.text }
      : item,
  );
  const block = renderBlock(marked, words);
  logSent(change, {
    owner: workplace.grant.owner,
    space: workplace.home,
    chat: sessionKeyOf(workplace, session),
    client: workplace.client.name,
    block,
    claims: items.map(({ id }) => id),
  });
  return { block };
}
