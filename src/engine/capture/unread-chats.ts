// Only the site's JSON says whether a chat has memory switched off. Until it can be fetched, only the chat's id is
// stored.
import type { RequestOf } from '../../domain/protocol';
import { idWithinSite } from '../../domain/scope';
import type { Context } from '../context';
import { isPausedAt } from '../state/pauses';
import { chatKeyOf, openTranscript, scopeOf } from '../state/scopes';
import { saveBranch } from './branch';

/** Each chat costs one request to the site. */
const CHATS_PER_VISIT = 3;

export function noteUnread(context: Context, { place }: RequestOf<'noteUnread'>): Promise<void> {
  return context.change(async (change) => {
    const { state, now } = change;
    if (!state.profile.settings.consented || isPausedAt(state.profile.pauses, now)) return;
    const { chat, turns } = await openTranscript(state, place);
    await change.saveChat({ chat: { ...chat, unreadAt: now }, turns });
  });
}

/** Returns the chats that have waited longest, so that one which always fails does not block the others. */
export async function listUnread(context: Context, { place }: RequestOf<'listUnread'>): Promise<string[]> {
  const chats = await (await context.state()).chats.all();
  const { owner } = scopeOf(place);
  return [...chats.values()]
    .filter((chat) => chat.unreadAt && chat.owner === owner && chat.key !== chatKeyOf(place))
    .toSorted((a, b) => a.unreadAt! - b.unreadAt!)
    .slice(0, CHATS_PER_VISIT)
    .map(({ key }) => idWithinSite(key));
}

export function skipChat(context: Context, { place, reason }: RequestOf<'skipChat'>): Promise<void> {
  return context.change(async (change) => {
    const { chat, turns: stored } = await openTranscript(change.state, place);
    const turns = reason === 'private' ? stored.filter(({ provisional }) => !provisional) : stored;
    if (!chat.unreadAt && turns.length === stored.length) return;
    const title = turns.length > 0 ? chat.title : '';
    await saveBranch(change, { chat: { ...chat, title, unreadAt: undefined }, turns });
    if (turns.length < stored.length) change.notifyPages();
    const hasSwitches = chat.pauses.length > 0 || !chat.recalling;
    if (turns.length === 0 && !hasSwitches) await change.dropChat(chat.key);
  });
}
