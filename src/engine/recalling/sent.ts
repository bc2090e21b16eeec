// The log of what went with which message.
import type { RequestOf } from '../../domain/protocol';
import { coreOf } from '../../recall/core';
import { sortable } from '../../store/tables';
import { keyedHash } from '../../text/hash';
import { blockHash } from '../capture/admit';
import type { Context } from '../context';
import { linesOf } from '../removal/sent-lines';
import type { Transcript } from '../state/chats';
import { chatKeyOf, scopeOf, transcriptAt } from '../state/scopes';
import { noteCrossing } from './crossing';

export function recordSent(context: Context, { place, block, items }: RequestOf<'recordSent'>): Promise<void> {
  return context.change(async (change) => {
    const { state, now } = change;
    const transcript = await transcriptAt(state, place);
    const hash = blockHash(block);
    // Keys are not sealed, and a plain hash would let a guess at the block be checked.
    const key = `${sortable(now, 15)}/${keyedHash(state.profile.hashKey, hash)}`;
    const claims = items.map(({ id }) => id);
    change.writes.put('sent', key, {
      ...scopeOf(place, transcript?.chat),
      at: now,
      chat: chatKeyOf(place) ?? '',
      block,
      hash,
      claims,
      lines: linesOf({ block, claims }, (id) => state.ledger.shelf.get(id)?.claim),
    });
    // What goes with every first message was not found for this one.
    const core = place.chatId ? [] : coreOf(claims.flatMap((id) => state.ledger.memories.find(id) ?? []));
    for (const { id, byHand } of items) {
      const memory = state.ledger.memories.find(id);
      if (!memory) continue;
      if (byHand) change.count('attached', memory.kind);
      else if (!memory.pinned && !core.some(([one]) => one === memory)) change.count('offered', memory.kind);
      noteCrossing(change, place.site, memory);
    }
    if (transcript) {
      const { chat } = transcript;
      await change.saveChat({
        ...transcript,
        chat: { ...chat, sent: [...chat.sent, { key, hash, claims, seen: false }] },
      });
    }
    change.announce();
  });
}

/** The claims that went with messages on the active branch. */
export function claimsSentTo({ chat, turns }: Transcript): string[] {
  const onBranch = new Set(turns.map(({ block }) => block));
  return chat.sent.filter(({ seen, hash }) => !seen || onBranch.has(hash)).flatMap(({ claims }) => claims);
}
