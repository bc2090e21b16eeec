import { sumBy } from 'es-toolkit';
import { LIMITS } from './limits';
import { Refusal } from './refusal';

export const charactersIn = (turns: { text: string }[]): number => sumBy(turns, ({ text }) => text.length);

export const isTooLarge = ({ text }: { text: string }): boolean => text.length > LIMITS.messageCharacters;

/** Empties the text of oversized messages. They keep their position in the chat. */
export const emptyOversizedTurns = <Turn extends { text: string }>(turns: Turn[]): Turn[] =>
  turns.map((turn) => (isTooLarge(turn) ? { ...turn, text: '' } : turn));

/** Returns the error to throw if the chat exceeds a limit. */
export function chatLimitError(turns: { text: string }[]): Refusal | undefined {
  if (turns.some(isTooLarge)) {
    return new Refusal(
      'message-too-large',
      'A message in this chat is over 2 million characters, so the chat was not stored.',
    );
  }
  if (turns.length > LIMITS.chatMessages || charactersIn(turns) > LIMITS.chatCharacters) {
    return new Refusal(
      'chat-too-large',
      'This chat is over 50,000 messages or 128 million characters, so it was not stored.',
    );
  }
  return undefined;
}
