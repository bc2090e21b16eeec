import type { LeftOutCounts } from '../domain/left-out';
import type { ChatRecord } from './site';

export interface ExportedChat extends Omit<ChatRecord, 'finished'> {
  type: 'chat';
  id: string;
  /** Empty when the export does not tell. */
  url: string;
  /** Which of a team's people it belongs to. */
  author?: string;
  leftOut?: LeftOutCounts;
}

/** What an assistant was told to remember, or wrote down itself. It may hold many statements. */
export interface ExportedMemory {
  type: 'memory';
  origin: 'memory' | 'instructions';
  /** Markdown or plain lines. A line's own date, and its `[stated]` or `[inferred]`, count before `at` and `isMention`. */
  text: string;
  /** Who or what all its lines are about, if that is not the user. */
  about?: string;
  /** Its lines are guesses, and become mentions. */
  isMention?: boolean;
  /** Absent when the date is unknown. Such lines never replace a statement that has a date. */
  at?: number;
  author?: string;
  project?: string;
  /** The chat that it was found in, with which it is left out. */
  chat?: string;
}

export type Exported =
  | ExportedChat
  | ExportedMemory
  | { type: 'project'; id: string; name: string }
  | { type: 'person'; id: string; name: string }
  /** What belongs to no chat, and is not taken. */
  | { type: 'left-out'; counts: LeftOutCounts; author?: string }
  /** Plainly a chat, but not one that can be read. */
  | { type: 'unreadable' }
  /** The list of an export's files, which holds no chats itself. */
  | { type: 'manifest' };

/** Reads one export of a site, which may be many files. */
export interface ExportReader {
  site: string;
  /** Takes an element of a JSON array, or a whole JSON object. Undefined if its shape is not this site's. */
  take(record: unknown): Exported[] | undefined;
  /** What can be told only once the whole export has been seen. */
  end?(): Exported[];
  /** Turns an HTML page into records for `take`. */
  recordsInPage?(html: AsyncIterable<string>): AsyncIterable<unknown>;
}

/** One bad chat must not fail its file. */
export function unlessUnreadable(read: () => Exported[]): Exported[] {
  try {
    return read();
  } catch {
    return [{ type: 'unreadable' }];
  }
}
