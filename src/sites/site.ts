import type { CapturedTurn, Place } from '../domain/protocol/page';
import type { SiteAccess } from '../domain/site';

/** What the extension's own pages need to know about a site. */
export interface SiteInfo extends SiteAccess {
  name: string;
  newChatPath(project?: string): string;
}

/** The account that the browser is signed in to now. Another tab may have changed it. */
export interface SignIn {
  account?: string;
  /** A value that changes with the sign-in. It reveals a change even when the account is unknown. */
  mark?: string;
}

/** What the URL says. The URL can change before the page content does. */
export interface Route {
  /** True for a chat, or a page where a chat can be started. */
  isChat: boolean;
  chatId?: string;
  /** May be absent even if the chat is in a project. */
  project?: { id: string };
  isPrivate: boolean;
}

/** Settings of a chat that the site's API has but its page does not show. */
export interface ChatSettings {
  project: Place['project'];
  /** Incognito, or with the site's memory switched off. */
  isPrivate: boolean;
}

/** A chat as the site's API returns it. */
export interface ChatRecord extends ChatSettings {
  title: string;
  /** The active branch. */
  turns: CapturedTurn[];
  /** The last message is a completed reply. */
  finished: boolean;
}

/** The site's response has an unexpected format. */
export class UnexpectedFormat extends Error {}

/** The site responded with an error status. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    /** Do not send more requests before this time. */
    readonly retryAt = 0,
  ) {
    super(`The site answered ${status}`);
  }
}

export interface Composer {
  /** A contenteditable element with one child per line. */
  editor(): HTMLElement | null;
  /** True while the editor is read-only because the user is dictating. */
  isDictating?(): boolean;
  /** The editor with its buttons and attachments. Our overlay must not cover it. */
  frame(): HTMLElement | null;
  sendButton(): HTMLButtonElement | null;
  /** The open editors of earlier messages. */
  editBoxes(): HTMLElement[];
  /** Whether lines are typed into the editor, or added to it as elements. */
  insertion: 'typing' | 'paragraphs';
}

export interface Transcript {
  /** False while the previous chat is still displayed after a navigation. */
  shows(chatId: string | undefined): boolean;
  isReplying(): boolean;
  /** The user's messages among the mounted rows. */
  prompts(): HTMLElement[];
  /** The mounted rows, which may be any part of the chat. */
  read(): Pick<ChatRecord, 'title' | 'turns'>;
}

/** Everything that the content script needs to know about a chat site. */
export interface Site {
  id: string;
  route(): Route;
  chatUrl(chatId: string): string;
  signIn(): Promise<SignIn>;
  /** Without this, the site must keep a contiguous range of rows in the DOM that includes the last row. */
  readChat?: (account: string, chatId: string) => Promise<ChatRecord>;
  /** A fallback for `readChat` that uses the site's list of recent chats. Undefined if the chat is not listed. */
  readChatSettings?: (account: string, chatId: string) => Promise<ChatSettings | undefined>;
  readProjectName?: (account: string, projectId: string) => Promise<string | undefined>;
  theme(): 'light' | 'dark';
  composer: Composer;
  transcript: Transcript;
}
