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
  private readonly notices = new Set<{
    chat: string;
    notice: RequestNotice;
    forgotten?: Forgotten;
    isTaken?: boolean;
  }>();

  add(chat: string, notice: RequestNotice, forgotten?: Forgotten): void {
    const item = { chat, notice, forgotten };
    this.notices.add(item);
    // Weak references, so that the text is freed after a lock. Unlike `setTimeout`, this timer lets a Node process end.
    const [notices, weakItem] = [new WeakRef(this.notices), new WeakRef(item)];
    AbortSignal.timeout(KEPT_MS).addEventListener('abort', () => notices.deref()?.delete(weakItem.deref()!));
  }

  waiting(chat: string): RequestNotice[] {
    return [...this.notices].flatMap((item) => (item.chat === chat && !item.isTaken ? item.notice : []));
  }

  take(chat: string): RequestNotice[] {
    const notices = this.waiting(chat);
    for (const item of this.notices) item.isTaken ||= item.chat === chat;
    return notices;
  }

  forgottenBy(token: string): Forgotten | undefined {
    return [...this.notices].find(({ notice }) => notice.type === 'done' && notice.token === token)?.forgotten;
  }
}
