// The passphrase lock, for our own pages only.
import { z } from '../zod';

const passphrase = z.string().max(1000);
const nothing = z.object({});

export const lockRequests = {
  lock: nothing,
  unlock: z.object({ passphrase }),
  /** Without `next` the passphrase is removed. `current` is needed once there is one. */
  changePassphrase: z.object({ current: passphrase.optional(), next: passphrase.optional() }),
  /** The user is at work in one of our pages. */
  stayUnlocked: nothing,
};

export interface LockReplies {
  lock: void;
  unlock: void;
  changePassphrase: void;
  stayUnlocked: void;
}
