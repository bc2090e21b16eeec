import { signal } from '@preact/signals';

/** Why a message was sent without memories that the user would expect. */
export type SkipReason = 'late' | 'key' | 'account' | 'editor' | 'unseen' | 'locked';

/** Why a chat, or a message of it, was not stored. */
export const NOT_STORED = ['message-too-large', 'chat-too-large', 'storage-full'] as const;
export type NotStored = (typeof NOT_STORED)[number];

export type Notice = SkipReason | NotStored | 'waiting' | 'edit' | 'unknown-page' | 'not-remembered';

/** The one line that says what Keepsake is waiting for, or could not do. */
export class Notices {
  readonly shown = signal<Notice>();

  show(notice: Notice): void {
    this.shown.value = notice;
  }

  /** Hides this notice, or whichever is shown. */
  hide(notice: Notice | undefined = this.shown.value): void {
    if (this.shown.value === notice) this.shown.value = undefined;
  }
}
