import type { Said } from './reader-context';

/** A message of the user's, with the turns around it. */
export interface Message {
  id: string;
  text: string;
  at: number;
  before: Said[];
  /** The chat's first message, unless this is it. */
  opening?: Said;
  /** The assistant's reply. */
  next?: string;
}
