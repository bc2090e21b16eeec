import type { RequestListener } from 'node:http';

/** A local imitation of a chat site, built from public descriptions of it. */
export interface StandIn<Switches extends object = object> {
  host: string;
  newChatPath: string;
  /** How a user works the page. The extension has its own selectors, so that a mistake in them shows. */
  controls: { editor: string; send: string; stop: string };
  /** Those that shape the page take effect at the next page load; those of the server, at once. */
  switches: Switches;
  /** Every message that reached the server, in order. */
  sent: { chatId: string; text: string }[];
  /** Stores a finished chat in which the user said these things, and returns its path. */
  seed(prompts: string[]): string;
  /** Puts the switches back and empties the records. Chats stay. */
  reset(): void;
  handle: RequestListener;
}
