import { uniqBy } from 'es-toolkit';
import { charactersIn, isTooLarge, chatLimitError } from '../../domain/chat-limits';
import { importedChatSchema, type ImportedChat } from '../../domain/protocol/import';
import type { ExportedChat } from '../../sites/export-reader';

export type ChatSkipReason = 'empty' | 'private' | 'unreadable' | 'too-large';

/** Chrome passes at most 64 MiB in one message. */
const LARGEST_MESSAGE = 60_000_000;
const LATEST_TIME = Date.UTC(2200, 0);

export const plausibleTime = (at?: number): number | undefined => (at && at > 0 && at < LATEST_TIME ? at : undefined);

const fitsOneMessage = (chat: ExportedChat): boolean =>
  charactersIn(chat.turns) < LARGEST_MESSAGE / 10 || new Blob([JSON.stringify(chat)]).size < LARGEST_MESSAGE;

export const countTooLong = ({ turns }: ExportedChat): number => turns.filter(isTooLarge).length;

/** Drops the reply too, because the message may have been off the record. */
function withoutTooLong(chat: ExportedChat): ExportedChat['turns'] {
  let isDropping = false;
  return chat.turns.filter((turn) => {
    if (turn.role === 'user') isDropping = isTooLarge(turn);
    return !isDropping && !isTooLarge(turn);
  });
}

/** Returns the chat in the form that the engine accepts, or the reason for skipping it. */
export function usableChat(whole: ExportedChat & { site: string }): ImportedChat | ChatSkipReason {
  const chat = { ...whole, turns: withoutTooLong(whole) };
  if (chat.isPrivate) return 'private';
  if (chatLimitError(chat.turns) || !fitsOneMessage(chat)) return 'too-large';
  const turns = uniqBy(chat.turns, ({ id }) => id)
    .filter(({ text }) => text.trim())
    .map((turn) => ({ ...turn, at: plausibleTime(turn.at) }));
  if (turns.length === 0) return countTooLong(whole) > 0 ? 'too-large' : 'empty';
  return importedChatSchema.safeParse({ ...chat, turns }).data ?? 'unreadable';
}
