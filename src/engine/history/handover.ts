// Taking what a chat or a space has settled somewhere else.
import type { RequestOf } from '../../domain/protocol';
import { PERSONAL, UNSORTED } from '../../domain/scope';
import { renderBrief, renderHandover } from '../../text/markdown-notes';
import type { Context } from '../context';
import { audienceAt } from '../recalling/audience';
import { defaultOwner } from '../scopes';
import type { Transcript } from '../state/chats';
import { statusOf, type State } from '../state/state';
import { notesIn } from './notes';
import { mayBeQuoted } from './quoting';
import { storedChat } from './stored-chat';

/** Long enough for a slow page to load, and too short to surprise a chat that is started later. */
const HELD_MS = 30_000;

const held = new WeakMap<State, { chat: string; at: number }>();

export const handoverOf = (state: State, transcript: Transcript): string =>
  renderHandover(notesIn(state, transcript).filter(({ claims }) => mayBeQuoted(state, transcript.chat, claims)));

/** The notes wait here and not in the new page's address, which the site and the browser's history would keep. */
export async function handOverNotes(context: Context, { chat }: RequestOf<'handOverNotes'>): Promise<void> {
  const state = await context.state();
  await storedChat(state, chat);
  held.set(state, { chat, at: context.clock() });
}

/** Once, and only to a new chat whose account and project may see the old one. Otherwise empty. */
export async function takeNotes(context: Context, { place }: RequestOf<'takeNotes'>): Promise<string> {
  const [state, now] = [await context.state(), context.clock()];
  const waiting = held.get(state);
  if (!waiting || place.chatId || now - waiting.at > HELD_MS) return '';
  const [transcript, audience] = [await state.chats.get(waiting.chat), await audienceAt(state, place, now)];
  if (!transcript) return '';
  const { owner, space } = transcript.chat;
  // The user chose this chat and sees the notes before sending, so its project need not be known.
  const mayGo = audience.reaches({ owner, space: space === UNSORTED ? PERSONAL : space });
  return mayGo && held.delete(state) ? handoverOf(state, transcript) : '';
}

export async function brief(context: Context, { owner, space }: RequestOf<'brief'>): Promise<string> {
  const [state, now] = [await context.state(), context.clock()];
  const project = state.profile.spaces.find(({ id }) => id === space);
  const whose = owner ?? project?.owner ?? defaultOwner(state.profile);
  const current = [...state.ledger.memories.all].filter(
    (memory) =>
      memory.owner === whose &&
      memory.space === space &&
      memory.sending !== 'never' &&
      statusOf(state, memory, now) === 'active',
  );
  return renderBrief(
    project?.name ?? '',
    current.toSorted((a, b) => a.createdAt - b.createdAt),
  );
}
