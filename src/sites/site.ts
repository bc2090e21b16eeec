import type { CapturedTurn, Place } from '../domain/protocol/page';
import type { SiteAccess } from '../domain/site';

/** What our own pages know of a site. */
export interface About extends SiteAccess {
  name: string;
  newChatPath(project?: string): string;
}

/** Who the browser is signed in as at this moment, which another tab may have changed. */
export interface SignIn {
  account?: string;
  /** Anything else that changes with the sign-in, and shows a change even when the account cannot be told. */
  mark?: string;
}

/** What the address says. It can run ahead of what the page shows. */
export interface Route {
  /** A chat, or a page where one can be started. */
  isChat: boolean;
  chatId?: string;
  /** The address of a chat need not name its project. */
  project?: { id: string };
  isPrivate: boolean;
}

/** What the site knows of a chat, and its page does not show. */
export interface ChatSettings {
  project: Place['project'];
  /** Incognito, or with the site's memory switched off. */
  isPrivate: boolean;
}

/** The site's own record of a chat. */
export interface ChatRecord extends ChatSettings {
  title: string;
  /** The active branch. */
  turns: CapturedTurn[];
  /** It ends in a reply that has ended. */
  finished: boolean;
}

/** The site answered, but not in a form that we know. */
export class UnknownShape extends Error {}

/** The site answered with an error. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    /** The site wants no more requests before this time. */
    readonly retryAt = 0,
  ) {
    super(`The site answered ${status}`);
  }
}

export interface Composer {
  /** A contenteditable element with one child to a line. */
  editor(): HTMLElement | null;
  /** The editor is there, but takes no typing while the user dictates. */
  isDictating?(): boolean;
  /** The editor with its buttons and attachments, which our overlay must stay clear of. */
  frame(): HTMLElement | null;
  sendButton(): HTMLButtonElement | null;
  /** Where earlier messages are being edited. */
  editBoxes(): HTMLElement[];
  /** Whether lines are typed into the editor, or added to it as elements. */
  insertion: 'typing' | 'paragraphs';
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
  signIn(): Promise<SignIn>;
  /** A site without it must keep an unbroken run of rows mounted, up to the last. */
  readChat?: (account: string, chatId: string) => Promise<ChatRecord>;
  /** From the site's list of recent chats, for when `readChat` fails. Undefined if the chat is not listed. */
  readChatSettings?: (account: string, chatId: string) => Promise<ChatSettings | undefined>;
  readProjectName?: (account: string, projectId: string) => Promise<string | undefined>;
  theme(): 'light' | 'dark';
  composer: Composer;
  transcript: Transcript;
}
