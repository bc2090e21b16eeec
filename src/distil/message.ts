import type { ContextTurn } from './reader-context';

/** A message from the user, with the turns around it. */
export interface UserMessage {
  id: string;
  text: string;
  at: number;
  before: ContextTurn[];
  /** The chat's first message. Undefined for the first message itself. */
  opening?: ContextTurn;
  /** The assistant's reply. */
  next?: string;
}
