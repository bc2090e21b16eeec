// Forgetting a stretch of history: chats, a space or the last hour. Each is one transaction.
import { maxBy, uniq } from 'es-toolkit';
import { WHOLE_MESSAGE, type Chat, type Pause, type Sent, type Turn } from '../../domain/chat';
import type { Entry } from '../../domain/claim';
import type { ForgettingReplies, Forgotten } from '../../domain/protocol/forgetting';
import { isShared, type Scope } from '../../domain/scope';
import { HOUR } from '../../domain/time';
import { lettersOf } from '../../text/letters';
import { discard, forgottenOf, lineagesOf } from '../removal/remove';
import { reviseSentLog, unquote } from '../removal/sent-log';
import type { Change } from '../state/change';
import { isQuotedId } from '../state/quoted-ids';
import { fingerprintsOf } from '../state/tombstones';
import { withheld, withRepliesWithheld } from '../state/withheld';

/** Below this many letters, the same message in another chat is more likely a coincidence than a copy. */
const DISTINCTIVE = 24;

/** Keeps messages out of copies of their chat too. Their replies go with them. */
function buryMessages(change: Change, turns: Turn[]): void {
  for (const turn of turns.filter(({ role, text }) => role === 'user' && text)) {
    const isExact = lettersOf(turn.text).length < DISTINCTIVE;
    const tombstone = { at: isExact ? turn.at : Math.max(change.now, turn.at), range: WHOLE_MESSAGE, isExact };
    for (const fingerprint of fingerprintsOf(change.state, turn)) change.addTombstone(fingerprint, tombstone);
  }
}

/** Its claim was edited away or undone, so nothing says any more which chat its words came from. */
const hasOrphan = ({ state }: Change, { claims }: Sent): boolean =>
  claims.some((id) => !isQuotedId(id) && !state.ledger.shelf.get(id));

/** What stays is the chat's id with its switches, which must hold if it is opened again. */
export async function emptyChat(change: Change, chat: Chat, pauses: Pause[]): Promise<void> {
  await change.saveChat({ chat: { ...chat, title: '', url: '', updatedAt: 0, pauses }, turns: [] });
  change.endJob(chat.key);
  change.announce();
}

/** All that was said so far counts as paused, so neither reopening, an import nor a backup stores it again. */
async function eraseChats(change: Change, keys: string[], entries: Entry[]): Promise<Forgotten> {
  const { chats, ledger } = change.state;
  const going = new Set(entries);
  for (const key of keys) {
    const { chat, turns } = (await chats.get(key))!;
    // A tombstone on these would forbid the memories that stay.
    const teaching = new Set(
      ledger.fromChat(key).flatMap((entry) => (going.has(entry) ? [] : entry.claim.source!.turn)),
    );
    buryMessages(
      change,
      turns.filter(({ id }) => !teaching.has(id)),
    );
    // The site's time where there is one, so that a clock set ahead does not silence the chat.
    const until = chat.updatedAt > 0 ? chat.updatedAt + 1 : change.now;
    await emptyChat(change, { ...chat, sent: [] }, [...chat.pauses, { from: 0, until }]);
  }
  await discard(change, entries);
  await unquote(change, keys);
  const erased = new Set(keys);
  await reviseSentLog(change, (sent) => (erased.has(sent.chat) || hasOrphan(change, sent) ? undefined : sent));
  return forgottenOf(entries);
}

/** A memory that another chat taught as well, or that the user rewrote, loses only this chat's evidence. */
export function forgetChat(change: Change, key: string): Promise<Forgotten> {
  const { ledger } = change.state;
  const taught = uniq(ledger.fromChat(key).flatMap(({ claim }) => ledger.memories.find(claim.id) ?? []));
  const own = taught.filter(({ claims }) => claims.every(({ source }) => source?.chat === key));
  return eraseChats(change, [key], uniq([...lineagesOf(change.state, own), ...ledger.fromChat(key)]));
}

/** Forgets the chats, memories and sent log of a space or an account. Memories filed elsewhere stay. */
export async function forgetScope(change: Change, isWithin: (scope: Scope) => boolean): Promise<Forgotten> {
  const { chats, ledger } = change.state;
  const keys = [...(await chats.all()).values()].filter(isWithin).map(({ key }) => key);
  await reviseSentLog(change, (sent) => (isWithin(sent) ? undefined : sent));
  return eraseChats(
    change,
    keys,
    ledger.shelf.all().filter(({ claim }) => isWithin(claim)),
  );
}

/** Leaves the store as if the hour had been paused: what it replaced comes back, and it is never caught up on. */
export async function forgetLastHour(change: Change): Promise<ForgettingReplies['forgetLastHour']> {
  const { state, now } = change;
  const hour: Pause = { from: now - HOUR, until: now };
  // A site's clock may be a little ahead of ours. Without the bound, one set years back would take everything.
  const isRecent = ({ at }: { at: number }): boolean => Math.abs(at - now) <= HOUR;
  const touched: string[] = [];
  let messages = 0;
  const active = [...(await state.chats.all()).values()].filter(({ updatedAt }) => updatedAt >= hour.from);
  for (const { key } of active) {
    const { chat, turns } = (await state.chats.get(key))!;
    const recent = turns.filter((turn) => isRecent(turn) && !turn.withheld);
    if (recent.length === 0) continue;
    buryMessages(change, recent);
    const left = withRepliesWithheld(turns.map((turn) => (isRecent(turn) ? withheld(turn) : turn)));
    const pauses = [...chat.pauses, { ...hour, until: maxBy(recent, ({ at }) => at)!.at + 1 }];
    await change.saveChat({ chat: { ...chat, pauses }, turns: left });
    touched.push(key);
    messages += recent.length;
  }
  const entries = state.ledger.shelf.all().filter(({ claim }) => isRecent(claim) && !isShared(claim.space));
  await discard(change, entries);
  await unquote(change, touched);
  await reviseSentLog(change, (sent) => (isRecent(sent) ? undefined : sent));
  change.setProfile({ pauses: [...state.profile.pauses, hour] });
  return { ...forgottenOf(entries), messages, statements: entries.length };
}
