// Requests for the passphrase lock, for extension pages only.
import { z } from '../zod';

const passphrase = z.string().max(1000);
const nothing = z.object({});

export const lockRequests = {
  lock: nothing,
  unlock: z.object({ passphrase }),
  /** Omit `next` to remove the passphrase. `current` is required if a passphrase is set. */
  changePassphrase: z.object({ current: passphrase.optional(), next: passphrase.optional() }),
  /** Reports that the user is active in an extension page. */
  stayUnlocked: nothing,
};

export interface LockReplies {
  lock: void;
  unlock: void;
  changePassphrase: void;
  stayUnlocked: void;
}
