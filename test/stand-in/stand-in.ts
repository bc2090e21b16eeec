import type { RequestListener } from 'node:http';
import type { Conversation } from './conversation';
import type { CommonSwitches } from './switches';

/**
 * Selectors that tests use on every stand-in. They are separate from the extension's, so that mistakes in those show
 * up.
 */
export const CONTROLS = {
  editor: '.composer [contenteditable=true]',
  send: '.composer .send',
  stop: '.composer .stop',
};

/** A local imitation of a chat site, built from public descriptions of it. */
export interface StandIn<Switches extends CommonSwitches = CommonSwitches> {
  host: string;
  newChatPath: string;
  controls: typeof CONTROLS;
  switches: Switches;
  /** Every message that reached the server, in order. */
  sent: { chatId: string; text: string }[];
  /** Requests to the site's API. The page makes none, so all are the extension's. */
  apiRequests: string[];
  /** Stores a finished chat in which the user said these things, and returns its path. */
  seed(prompts: string[], details?: Partial<Conversation>): string;
  /**
   * Switches to another account, or to one that the site does not identify. Cookies change at the next page load in any
   * tab.
   */
  signIn(account: 'other' | 'unnamed'): void;
  /** Resets the switches and clears `sent` and `apiRequests`. Chats are kept. */
  reset(): void;
  handle: RequestListener;
}
