// Forgetting a stretch of history: chats, a space or the last hour. Each is one transaction.
import { maxBy, uniq } from 'es-toolkit';
import type { Chat, Turn } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import type { ForgettingReplies, Forgotten } from '../../domain/protocol/forgetting';
import { isShared, type Scope } from '../../domain/scope';
import { HOUR } from '../../domain/time';
import { forgetClaims, forgetMessages, lineagesOf } from '../removal/remove';
import { ALL_SENT, sentLogOf } from '../removal/sent-log';
import { allowUndo, endUndo } from '../removal/undo-copies';
import type { Change } from '../state/change';
import { PERIODS } from '../state/tombstone-table';
import { addTombstone } from '../state/tombstones';

const IN_BULK = { isBulk: true };

/** Later than all that is in the sent log, even when the clock has been set back. */
export async function afterAllSent({ store, now }: Change): Promise<number> {
  const [newest] = await store.list('sent', { lastFirst: true, limit: 1 });
  return Math.max(now, newest?.[1].at ?? 0);
}

/** What stays is the chat's id with its switches, which must hold if it is opened again. */
export async function emptyChat(change: Change, chat: Chat): Promise<void> {
  await change.saveChat({ chat: { ...chat, title: '', url: '', updatedAt: 0 }, turns: [] });
  change.endJob(chat.key);
  change.announce();
}

/** Neither reopening, an import nor a backup stores again what was said so far. */
async function eraseChats(change: Change, keys: string[], storedClaims: StoredClaim[]): Promise<Forgotten> {
  const { state, now } = change;
  const { words } = forgetClaims(change, storedClaims, IN_BULK);
  const [messages, sentUpTo] = [new Map<string, Turn[]>(), await afterAllSent(change)];
  for (const key of keys) {
    const { chat, turns } = (await state.chats.get(key))!;
    // A tombstone on these would forbid the memories that stay.
    const staying = state.graph.fromChat(key).map(({ claim }) => claim);
    const teaching = new Set(staying.map(({ source }) => source!.turn));
    messages.set(
      key,
      turns.filter(({ id }) => !teaching.has(id)),
    );
    // The site's time where there is one, so that a clock set ahead does not silence the chat.
    addTombstone(state, 'chat', key, {
      at: chat.updatedAt || now - 1,
      spared: staying.map(({ id }) => id),
      ...IN_BULK,
    });
    for (const log of [key, ...chat.sent.slice(0, 1).map((first) => first.key)])
      addTombstone(state, 'sent', log, { at: Math.max(sentUpTo, chat.updatedAt) });
    await emptyChat(change, { ...chat, sent: [] });
  }
  forgetMessages(change, messages, IN_BULK);
  return { words, chats: [] };
}

/** A memory that another chat taught as well, or that the user rewrote, loses only this chat's evidence. */
export async function forgetChat(change: Change, key: string): Promise<Forgotten> {
  const { graph, chats } = change.state;
  const written = [...(await chats.all()).values()].filter(({ writtenIn }) => writtenIn === key);
  const keys = new Set([key, ...written.map((chat) => chat.key)]);
  const storedClaims = [...keys].flatMap((one) => graph.fromChat(one));
  const taught = uniq(storedClaims.flatMap(({ claim }) => graph.memories.find(claim.id) ?? []));
  const own = taught.filter(({ claims }) => claims.every(({ source }) => source && keys.has(source.chat)));
  return eraseChats(change, [...keys], uniq([...lineagesOf(change.state, own), ...storedClaims]));
}

/** Forgets the chats, memories and sent log of a space, or without one of an account. Memories filed elsewhere stay. */
export async function forgetScope(
  change: Change,
  { owner, space }: Pick<Scope, 'owner'> & Partial<Scope>,
): Promise<Forgotten> {
  const { state } = change;
  const isWithin = (scope: Scope): boolean => scope.owner === owner && (space === undefined || scope.space === space);
  endUndo(state);
  addTombstone(state, 'sent', sentLogOf({ owner, space }), { at: await afterAllSent(change) });
  const keys = [...(await state.chats.all()).values()].filter(isWithin).map(({ key }) => key);
  return eraseChats(
    change,
    keys,
    state.graph.claimIndex.all().filter(({ claim }) => isWithin(claim)),
  );
}

/** Leaves the store as if the hour had been paused: what it replaced comes back, and it is never caught up on. */
export async function forgetLastHour(change: Change): Promise<ForgettingReplies['forgetLastHour']> {
  const { state, now } = change;
  const from = now - HOUR;
  // A site's clock may be a little ahead of ours. Without the bound, one set years back would take everything.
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
