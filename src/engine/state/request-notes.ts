// What is known of requests made in a chat that must never be stored. It goes when the store is locked.
import type { RequestNote } from '../../domain/protocol/chat-requests';
import type { Forgotten } from '../../domain/protocol/forgetting';

/** Long enough for a slow reply to end, and for the user to read the note. */
const KEPT_MS = 5 * 60_000;

export interface UnreadMessage {
  chat: string;
  turn: string;
  text: string;
}

export class RequestNotes {
  /** Messages that were withheld on arrival and ask for more than that, which takes the reader. */
  readonly unread: UnreadMessage[] = [];
  private readonly notes = new Set<{ chat: string; note: RequestNote; forgotten?: Forgotten; isTaken?: boolean }>();

  add(chat: string, note: RequestNote, forgotten?: Forgotten): void {
    const entry = { chat, note, forgotten };
    this.notes.add(entry);
    // The timer must not keep the words alive after a lock, and unlike `setTimeout` it lets a Node process end.
    const [notes, weakEntry] = [new WeakRef(this.notes), new WeakRef(entry)];
    AbortSignal.timeout(KEPT_MS).addEventListener('abort', () => notes.deref()?.delete(weakEntry.deref()!));
  }

  waiting(chat: string): RequestNote[] {
    return [...this.notes].flatMap((entry) => (entry.chat === chat && !entry.isTaken ? entry.note : []));
  }

  take(chat: string): RequestNote[] {
    const notes = this.waiting(chat);
    for (const entry of this.notes) entry.isTaken ||= entry.chat === chat;
    return notes;
  }

  forgottenBy(token: string): Forgotten | undefined {
    return [...this.notes].find(({ note }) => note.type === 'done' && note.token === token)?.forgotten;
  }
}
