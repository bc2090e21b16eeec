import type { CapturedTurn, Place } from '../domain/protocol/page';

/** What the address says. It can run ahead of what the page shows. */
export interface Route {
  /** A chat, or a page where one can be started. */
  isChat: boolean;
  chatId?: string;
  /** Known here only before the first message. */
  projectId?: string;
  isPrivate: boolean;
}

/** The site's own record of a chat. */
export interface ChatRecord {
  title: string;
  project: Place['project'];
  /** Incognito, or with the site's memory switched off. */
  isPrivate: boolean;
  /** The active branch. */
  turns: CapturedTurn[];
  /** It ends in a reply that has ended. */
  finished: boolean;
}

/** The site answered, but not in a form that we know. */
export class UnknownShape extends Error {}

export interface Composer {
  /** A contenteditable element with one child to a line. */
  editor(): HTMLElement | null;
  /** The editor with its buttons and attachments, which our overlay must stay clear of. */
  frame(): HTMLElement | null;
  sendButton(): HTMLButtonElement | null;
  /** False when Enter may mean something else, such as a new line. */
  enterSends(): boolean;
  hasOpenMenu(): boolean;
  /** Where earlier messages are being edited. */
  editBoxes(): HTMLTextAreaElement[];
}

export interface Transcript {
  /** False while the previous chat lingers after a navigation. */
  shows(chatId: string | undefined): boolean;
  isReplying(): boolean;
  /** The user's messages among the mounted rows. */
  prompts(): HTMLElement[];
  /** The mounted rows, which may be any part of the chat. */
  read(): Pick<ChatRecord, 'title' | 'turns'>;
}

/** Everything that the page logic needs to know of a chat site. */
export interface Site {
  id: string;
  route(): Route;
  chatUrl(chatId: string): string;
  /** Who owns this chat, or would own a new one. Undefined when that cannot be told. */
  account(chatId?: string): Promise<string | undefined>;
  readChat(account: string, chatId: string): Promise<ChatRecord>;
  theme(): 'light' | 'dark';
  composer: Composer;
  transcript: Transcript;
}
