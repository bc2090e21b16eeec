import type { LeftOutCounts } from '../domain/left-out';
import type { ChatRecord } from './site';

export interface ExportedChat extends Omit<ChatRecord, 'finished'> {
  type: 'chat';
  id: string;
  /** Empty if the export has no link to the chat. */
  url: string;
  /** The id of the team member who owns the chat. */
  author?: string;
  leftOut?: LeftOutCounts;
}

/** Text that an assistant was told to remember or saved by itself. It may contain many claims. */
export interface ExportedMemory {
  type: 'memory';
  origin: 'memory' | 'instructions';
  /** Markdown or plain lines. A line's own date and `[stated]` or `[inferred]` tag override `at` and `isMention`. */
  text: string;
  /** The subject of all its lines, if that is not the user. */
  about?: string;
  /** Its lines are the assistant's guesses, so they become mentions. */
  isMention?: boolean;
  /** Absent if the date is unknown. Undated lines never replace a dated claim. */
  at?: number;
  author?: string;
  project?: string;
  /** The chat that it was found in. If that chat is not imported, neither is this. */
  chat?: string;
}

export type ExportItem =
  | ExportedChat
  | ExportedMemory
  | { type: 'project'; id: string; name: string }
  | { type: 'person'; id: string; name: string }
  /** Counts of content outside any chat that is not imported. */
  | { type: 'left-out'; counts: LeftOutCounts; author?: string }
  /** A record that is clearly a chat but cannot be read. */
  | { type: 'unreadable' }
  /** The list of an export's files. It contains no chats. */
  | { type: 'manifest' };

/** Reads one site's export, which may consist of many files. */
export interface ExportReader {
  site: string;
  /** Reads an element of a JSON array, or a whole JSON object. Returns undefined if it is not in this site's format. */
  take(record: unknown): ExportItem[] | undefined;
  /** Returns the results that need the whole export to have been read. */
  end?(): ExportItem[];
  /** Turns an HTML page into records for `take`. */
  recordsInPage?(html: AsyncIterable<string>): AsyncIterable<unknown>;
}

/** One bad chat must not make the whole file fail. */
export function orUnreadable(read: () => ExportItem[]): ExportItem[] {
  try {
    return read();
  } catch {
    return [{ type: 'unreadable' }];
  }
}
