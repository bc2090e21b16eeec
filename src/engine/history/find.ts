import { withTimeout } from 'es-toolkit';
import type { Chat } from '../../domain/chat';
import type { ChatFilter } from '../../domain/protocol/history';
import { searchTurns, type TurnHit } from '../../search/turns/rank';
import { quantise } from '../../search/vectors';
import { periodAskedAbout } from '../../text/dates';
import { termsOf } from '../../text/terms';
import type { Context } from '../context';
import { repairIndex } from './repair';

/** Long enough for the model to load. After that, the search uses only keywords. */
const MODEL_TIMEOUT_MS = 3000;

export interface ChatSearch extends Pick<ChatFilter, 'since' | 'until'> {
  query: string;
  /** The text in which to look for a date. The default is the query. */
  dated?: string;
  isWanted(chat: Chat): boolean;
}

export async function findTurns(context: Context, search: ChatSearch): Promise<TurnHit[]> {
  const { query, dated = query, since, until } = search;
  if (!/[\p{L}\p{N}]/u.test(query)) return [];
  const vector = withTimeout(() => context.model.embed([query], 'live'), MODEL_TIMEOUT_MS).then(
    ([embedding]) => quantise(embedding!.vector),
    () => undefined,
  );
  const { turnIndex, chats } = await context.state();
  // A damaged shard is noticed only when it is read, so read the index before repairing it.
  const [stored] = await Promise.all([chats.all(), turnIndex.loadAll()]);
  while (await repairIndex(context, 'by-chat'));
  const [terms, period] = [termsOf(query), periodAskedAbout(dated, context.clock(), true)];
  const isWanted = (key: string): boolean => stored.has(key) && search.isWanted(stored.get(key)!);
  return searchTurns(await turnIndex.loadAll(), { terms, period, vector }, { isWanted, since, until });
}
