import type { SavedSent } from '../../domain/backup';
import type { SentEntry } from '../../domain/chat';
import { BLANK } from '../../text/letters';
import { createSentCleaner } from '../removal/sent-log';
import type { Change } from '../state/change';
import { isPausedAt } from '../state/pauses';
import { isQuotedId, prefixIn, quotedPrefixOf } from '../state/quoted-ids';

const chatsByPrefix = new WeakMap<Change, Map<string, string>>();

/**
 * The log does not record which turn an excerpt came from. So an excerpt is kept only if its chat has lost no words.
 */
async function isQuotedChatIntact(change: Change, id: string): Promise<boolean> {
  const { chats } = change.state;
  if (!chatsByPrefix.has(change))
    chatsByPrefix.set(change, new Map([...(await chats.all()).keys()].map((key) => [quotedPrefixOf(key), key])));
  const { turns = [] } = (await chats.get(chatsByPrefix.get(change)!.get(prefixIn(id)) ?? '')) ?? {};
  return turns.length > 0 && turns.every(({ withheld, text }) => !withheld && !text.includes(BLANK));
}

/** Format 1 recorded a forgotten hour as a pause, and a forgotten chat as a pause starting at time 0. */
async function wasForgottenByPause({ state }: Change, { chat, at }: SentEntry): Promise<boolean> {
  const { pauses = [] } = (await state.chats.all()).get(chat) ?? {};
  return isPausedAt(pauses, 0) || isPausedAt(state.profile.pauses, at);
}

/** Adds an entry that the sent log lacks, leaving out what this store has forgotten. */
export async function mergeSent(change: Change, { key, value }: SavedSent): Promise<void> {
  const { restoring } = change;
  if (restoring?.isMerge === false) return change.writes.put('sent', key, value);
  const ours = await change.store.get('sent', key);
  // The entry for a first message gets its chat key later.
  if (ours && !ours.chat && value.chat) change.writes.put('sent', key, { ...ours, chat: value.chat });
  if (ours || (!value.lines && (await wasForgottenByPause(change, value)))) return;
  const lost = new Set<string>();
  // Only for a restore. In sync the quoted chat may not have arrived yet, and a tombstone reports any lost words.
  if (restoring)
    for (const id of value.claims.filter(isQuotedId)) if (!(await isQuotedChatIntact(change, id))) lost.add(id);
  const sent = createSentCleaner(change.state, { isQuoteLost: (id) => lost.has(id), blanksWords: true })(key, value);
  // Skip an entry with a line of unknown origin, because that line may come from something forgotten.
  if (!sent?.lines!.every(({ claim }) => claim !== undefined)) return;
  change.writes.put('sent', key, sent);
  change.notifyPages();
}
