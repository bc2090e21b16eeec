// Data about requests made in chats. It must never be stored, and is dropped when the store is locked.
import type { RequestNotice } from '../../domain/protocol/chat-requests';
import type { Forgotten } from '../../domain/protocol/forgetting';

/** Long enough for a slow reply to end, and for the user to read the notice. */
const KEPT_MS = 5 * 60_000;

export interface UnreadMessage {
  chat: string;
  turn: string;
  text: string;
}

export class RequestNotices {
  /** Messages that were withheld on arrival and may contain a further request, which the reader must find. */
  readonly unread: UnreadMessage[] = [];
  private readonly notes = new Set<{ chat: string; note: RequestNotice; forgotten?: Forgotten; isTaken?: boolean }>();

  add(chat: string, note: RequestNotice, forgotten?: Forgotten): void {
    const entry = { chat, note, forgotten };
    this.notes.add(entry);
    // Weak references, so that the text is freed after a lock. Unlike `setTimeout`, this timer lets a Node process end.
    const [notes, weakEntry] = [new WeakRef(this.notes), new WeakRef(entry)];
    AbortSignal.timeout(KEPT_MS).addEventListener('abort', () => notes.deref()?.delete(weakEntry.deref()!));
  }

  waiting(chat: string): RequestNotice[] {
    return [...this.notes].flatMap((entry) => (entry.chat === chat && !entry.isTaken ? entry.note : []));
  }

  take(chat: string): RequestNotice[] {
    const notes = this.waiting(chat);
    for (const entry of this.notes) entry.isTaken ||= entry.chat === chat;
    return notes;
  }

  forgottenBy(token: string): Forgotten | undefined {
    return [...this.notes].find(({ note }) => note.type === 'done' && note.token === token)?.forgotten;
  }
}
