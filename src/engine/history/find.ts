import { withTimeout } from 'es-toolkit';
import type { Chat } from '../../domain/chat';
import type { ChatFilter } from '../../domain/protocol/history';
import { TurnSearch, type TurnHit } from '../../search/turns/rank';
import { quantise } from '../../search/vectors';
import { periodAskedAbout } from '../../text/dates';
import { termsOf } from '../../text/terms';
import type { Context } from '../context';
import { repairSome } from './repair';

/** Long enough for the model to wake. After it, keywords serve alone. */
const PATIENCE_MS = 3000;

export interface Sought extends Pick<ChatFilter, 'since' | 'until'> {
  query: string;
  /** Where to look for a date, if not in the query. */
  dated?: string;
  isWanted(chat: Chat): boolean;
}

export async function findTurns(context: Context, sought: Sought): Promise<TurnHit[]> {
  const { query, dated = query, since, until } = sought;
  if (!/[\p{L}\p{N}]/u.test(query)) return [];
  const embedding = withTimeout(() => context.model.embed([query], 'live'), PATIENCE_MS).catch(() => undefined);
  const { turnIndex, chats } = await context.state();
  // Damage shows only on reading, so that comes before the repair.
  const [stored] = await Promise.all([chats.all(), turnIndex.whole()]);
  while (await repairSome(context, 'by-chat'));
  const [terms, period] = [termsOf(query), periodAskedAbout(dated, context.clock(), true)];
  const isWanted = (key: string): boolean => stored.has(key) && sought.isWanted(stored.get(key)!);
  const search = new TurnSearch(await turnIndex.whole(), { terms, period }, { isWanted, since, until });
  const vector = (await embedding)?.[0]!.vector;
  return search.ranked(vector && quantise(vector));
}
