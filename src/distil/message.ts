import type { Said } from './reader-context';

/** A message from the user, with the turns around it. */
export interface Message {
  id: string;
  text: string;
  at: number;
  before: Said[];
  /** The chat's first message. Undefined for the first message itself. */
  opening?: Said;
  /** The assistant's reply. */
  next?: string;
}
