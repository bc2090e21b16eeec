// The sent log: which block went with which message.
import type { SentEntry } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import { coreOf } from '../../recall/core';
import { sortable } from '../../store/tables';
import { keyedHash } from '../../text/hash';
import { blockHash } from '../capture/sanitise';
import type { Context } from '../context';
import { matchLinesToClaims } from '../removal/sent-lines';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { chatKeyOf, scopeOf, transcriptAt } from '../state/scopes';
import { addTombstone } from '../state/tombstones';
import { recordSiteConsent } from './cross-site';

function countSent(change: Change, { place, items }: Omit<RequestOf<'recordSent'>, 'block'>, by: 1 | -1): void {
  const { memories } = change.state.graph;
  // Core memories go with every first message, so they do not count as hits.
  const core = place.chatId ? [] : coreOf(items.flatMap(({ id }) => memories.find(id) ?? []));
  for (const { id, byHand } of items) {
    const memory = memories.find(id);
    if (!memory) continue;
    if (byHand) change.count('attached', memory.kind, by);
    else if (!memory.pinned && !core.some(([one]) => one === memory)) change.count('offered', memory.kind, by);
  }
}

/** Returns the row's key, and the hash that identifies the block in a captured message. */
export function logSent(change: Change, sent: Omit<SentEntry, 'at' | 'hash' | 'lines'>): { key: string; hash: string } {
  const { state, now } = change;
  const hash = blockHash(sent.block);
  // Keys are not encrypted, so with a plain hash an attacker could test guesses at the block. Clients get a random key,
  // because several may be sent the same block in the same millisecond.
  const key = `${sortable(now, 15)}/${keyedHash(state.profile.hashKey, sent.client ? crypto.randomUUID() : hash)}`;
  const lines = matchLinesToClaims(sent, (id) => state.graph.claimIndex.get(id)?.claim);
  change.writes.put('sent', key, { ...sent, at: now, hash, lines });
  change.notifyPages();
  return { key, hash };
}

export function recordSent(context: Context, { place, block, items }: RequestOf<'recordSent'>): Promise<string> {
  return context.change(async (change) => {
    const { state } = change;
    const transcript = await transcriptAt(state, place);
    const claims = items.map(({ id }) => id);
    const scope = scopeOf(place, transcript?.chat);
    const { key, hash } = logSent(change, { ...scope, chat: chatKeyOf(place) ?? '', block, claims });
    countSent(change, { place, items }, 1);
    for (const memory of claims.flatMap((id) => state.graph.memories.find(id) ?? []))
      recordSiteConsent(change, place.site, memory);
    if (transcript) {
      const { chat } = transcript;
      await change.saveChat({
        ...transcript,
        chat: { ...chat, sent: [...chat.sent, { key, hash, claims, seen: false }] },
      });
    }
    return key;
  });
}

/** Removes a row of the sent log. A page may remove only its own row, and only until the message appears in the chat. */
export function withdrawSent(context: Context, { place, key, items }: RequestOf<'withdrawSent'>): Promise<void> {
  return context.change(async (change) => {
    const [sent, transcript] = [await change.store.get('sent', key), await transcriptAt(change.state, place)];
    if (sent?.chat !== (chatKeyOf(place) ?? '') || sent.owner !== scopeOf(place, transcript?.chat).owner) return;
    if (transcript) {
      const { chat } = transcript;
      if (chat.sent.some((one) => one.key === key && one.seen)) return;
      await change.saveChat({ ...transcript, chat: { ...chat, sent: chat.sent.filter((one) => one.key !== key) } });
    }
    change.writes.delete('sent', key);
    // Sync may already have written the row to the folder.
    if (change.state.profile.group) addTombstone(change.state, 'sent', key, { at: sent.at });
    countSent(change, { place, items }, -1);
    change.notifyPages();
  });
}

/** The claims that went with messages on the active branch. */
export function claimsSentTo({ chat, turns }: Transcript): string[] {
  const onBranch = new Set(turns.map(({ block }) => block));
  return chat.sent.filter(({ seen, hash }) => !seen || onBranch.has(hash)).flatMap(({ claims }) => claims);
}
