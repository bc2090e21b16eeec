// Forgets part of the history: chats, a space or the last hour. Each runs in one transaction.
import { maxBy, uniq } from 'es-toolkit';
import type { Chat, Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import type { ForgettingReplies, Forgotten } from '../../domain/protocol/forgetting';
import { isInScope, isShared, type ScopeFilter } from '../../domain/scope';
import { HOUR } from '../../domain/time';
import { forgetClaims, forgetMessages, lineagesOf } from '../removal/remove';
import { ALL_SENT, sentLogId } from '../removal/sent-log';
import { allowUndo, endUndo } from '../removal/undo-snapshots';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { PERIODS } from '../state/tombstone-table';
import { addTombstone } from '../state/tombstones';

const IN_BULK = { isBulk: true };

/** A time no earlier than any entry of the sent log, even if the clock has been set back. */
export async function afterAllSent({ store, now }: Change): Promise<number> {
  const [newest] = await store.list('sent', { lastFirst: true, limit: 1 });
  return Math.max(now, newest?.[1].at ?? 0);
}

/** Keeps only the chat's id and switches, which must still apply if the chat is opened again. */
export async function emptyChat(change: Change, chat: Chat): Promise<void> {
  await change.saveChat({ chat: { ...chat, title: '', url: '', updatedAt: 0 }, turns: [] });
  change.endJob(chat.key);
  change.notifyPages();
}

/**
 * The site's time if it is known, because with a clock set ahead the tombstone would block new messages too. A row's time
 * is not used: it may be from another browser's clock, or just before the site's time for the same message.
 */
function lastMessageTime({ chat, turns }: Transcript, now: number): number {
  if (!turns.at(-1)?.provisional) return chat.updatedAt || now - 1;
  return Math.max(now - 1, turns.findLast(({ provisional }) => !provisional)?.at ?? 0);
}

/** Adds tombstones, so that reopening the chat, an import or a backup cannot bring back its messages so far. */
async function eraseChats(change: Change, keys: string[], storedClaims: StoredClaim[]): Promise<Forgotten> {
  const { state, now } = change;
  const { words } = forgetClaims(change, storedClaims, IN_BULK);
  const [messages, sentUpTo] = [new Map<string, Turn[]>(), await afterAllSent(change)];
  for (const key of keys) {
    const { chat, turns } = (await state.chats.get(key))!;
    // These turns get no tombstone, because it would also remove the claims that are kept.
    const keptClaims = state.graph.fromChat(key).map(({ claim }) => claim);
    const keptTurnIds = new Set(keptClaims.map(({ source }) => source!.turn));
    messages.set(
      key,
      turns.filter(({ id }) => !keptTurnIds.has(id)),
    );
    addTombstone(state, 'chat', key, {
      at: lastMessageTime({ chat, turns }, now),
      spared: keptClaims.map(({ id }) => id),
      ...IN_BULK,
    });
    for (const log of [key, ...chat.sent.slice(0, 1).map((first) => first.key)])
      addTombstone(state, 'sent', log, { at: Math.max(sentUpTo, chat.updatedAt) });
    await emptyChat(change, { ...chat, sent: [] });
  }
  forgetMessages(change, messages, IN_BULK);
  return { words, chats: [] };
}

/** A memory that also came from another chat, or that the user edited, loses only this chat's claims. */
export async function forgetChat(change: Change, key: string): Promise<Forgotten> {
  const { graph, chats } = change.state;
  const written = [...(await chats.all()).values()].filter(({ writtenIn }) => writtenIn === key);
  const keys = new Set([key, ...written.map((chat) => chat.key)]);
  const storedClaims = [...keys].flatMap((one) => graph.fromChat(one));
  const memories = uniq(storedClaims.flatMap(({ claim }) => graph.memories.find(claim.id) ?? []));
  const own = memories.filter(({ claims }) => claims.every(({ source }) => source && keys.has(source.chat)));
  return eraseChats(change, [...keys], uniq([...lineagesOf(change.state, own), ...storedClaims]));
}

/** Forgets the chats, memories and sent log of a space, or of a whole account. Memories moved elsewhere are kept. */
export async function forgetScope(change: Change, scope: ScopeFilter): Promise<Forgotten> {
  const { state } = change;
  endUndo(state);
  addTombstone(state, 'sent', sentLogId(scope), { at: await afterAllSent(change) });
  const keys = [...(await state.chats.all()).values()].filter((chat) => isInScope(chat, scope)).map(({ key }) => key);
  return eraseChats(
    change,
    keys,
    state.graph.claimIndex.all().filter(({ claim }) => isInScope(claim, scope)),
  );
}

/**
 * Leaves the store as if the hour had been paused: memories replaced in it come back, and its messages are never stored
 * again.
 */
export async function forgetLastHour(change: Change): Promise<ForgettingReplies['forgetLastHour']> {
  const { state, now } = change;
  const from = now - HOUR;
  // A site's clock may be slightly ahead of ours. The upper bound stops a clock set years back from erasing everything.
  const isRecent = ({ at }: { at: number }): boolean => Math.abs(at - now) <= HOUR;
  const storedClaims = state.graph.claimIndex.all().filter(({ claim }) => isRecent(claim) && !isShared(claim.space));
  const { words } = forgetClaims(change, storedClaims, IN_BULK);
  const messages = new Map<string, Turn[]>();
  for (const { key } of [...(await state.chats.all()).values()].filter(({ updatedAt }) => updatedAt >= from)) {
    const recent = (await state.chats.get(key))!.turns.filter((turn) => isRecent(turn) && !turn.withheld);
    if (recent.length === 0) continue;
    messages.set(key, recent);
    addTombstone(state, 'chat', key, { from, at: maxBy(recent, ({ at }) => at)!.at, ...IN_BULK });
  }
  forgetMessages(change, messages, IN_BULK);
  state.tombstones.add(PERIODS, { from, at: now - 1, ...IN_BULK });
  addTombstone(state, 'sent', ALL_SENT, { from, at: Math.min(await afterAllSent(change), now + HOUR) });
  return {
    words,
    chats: [],
    messages: [...messages.values()].flat().length,
    statements: storedClaims.length,
    ...allowUndo(change),
  };
}
