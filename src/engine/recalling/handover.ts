// Passing a chat's notes to a new chat.
import type { RequestOf } from '../../domain/protocol';
import { PERSONAL, UNSORTED } from '../../domain/scope';
import type { Context } from '../context';
import { handoverOf } from '../history/notes';
import { storedChat } from '../history/stored-chat';
import type { State } from '../state/state';
import { targetAt } from './recall-target';

/** Long enough for a slow page to load, and too short to surprise a chat that is started later. */
const HELD_MS = 30_000;

const held = new WeakMap<State, { chat: string; at: number }>();

/** The notes wait in memory. In the new page's URL, the site and the browser's history would keep them. */
export async function handOverNotes(context: Context, { chat }: RequestOf<'handOverNotes'>): Promise<void> {
  const state = await context.state();
  await storedChat(state, chat);
  held.set(state, { chat, at: context.clock() });
}

/** Returns the notes once, and only to a new chat whose scope may see the old chat. Otherwise returns ''. */
export async function takeNotes(context: Context, { place }: RequestOf<'takeNotes'>): Promise<string> {
  const [state, now] = [await context.state(), context.clock()];
  const waiting = held.get(state);
  if (!waiting || place.chatId || now - waiting.at > HELD_MS) return '';
  const [transcript, target] = [await state.chats.get(waiting.chat), await targetAt(state, place, now)];
  if (!transcript) return '';
  const { owner, space } = transcript.chat;
  // The user chose this chat and sees the notes before sending, so its project need not be known.
  const mayGo = target.maySee({ owner, space: space === UNSORTED ? PERSONAL : space });
  return mayGo && held.delete(state) ? handoverOf(state, transcript) : '';
}
