import { emptyOversizedTurns } from '../domain/chat-limits';
import type { CapturedChat, Place } from '../domain/protocol/page';
import { isRefusal } from '../domain/refusal';
import { ask } from '../platform/ask';
import { HttpError, type Site } from '../sites/site';

const NOT_FOUND = 404;

async function readUnreadChat(site: Site, place: CapturedChat['place']): Promise<void> {
  const seenAt = Date.now();
  const { title, project, isPrivate, turns } = await site.readChat!(place.account, place.chatId);
  if (isPrivate || turns.length === 0) return ask('skipChat', { place, reason: isPrivate ? 'private' : 'unavailable' });
  const url = site.chatUrl(place.chatId);
  await ask('capture', {
    place: { ...place, project },
    url,
    title,
    turns: emptyOversizedTurns(turns),
    from: 'tree',
    seenAt,
  });
}

/** Reads a few of the chats that could not be read while they were open. Call it when the site has just answered. */
export async function readUnreadChats(site: Site, current: Place): Promise<void> {
  for (const chatId of await ask('listUnread', { place: current })) {
    const place = { ...current, chatId, project: 'unknown' as const };
    try {
      await readUnreadChat(site, place);
    } catch (error) {
      const isDeleted = error instanceof HttpError && error.status === NOT_FOUND;
      const isFinal = isDeleted || isRefusal(error, 'chat-too-large');
      return isFinal ? ask('skipChat', { place, reason: 'unavailable' }) : ask('noteUnread', { place });
    }
  }
}
