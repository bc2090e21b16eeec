// Requests about accounts and spaces, for extension pages only.
import { LIMITS } from '../limits';
import type { Scope } from '../scope';
import { z } from '../zod';
import type { Forgotten } from './forgetting';

const id = z.string().min(1).max(500);
/** An empty name restores the default name. */
const name = z.string().trim().max(LIMITS.nameCharacters);

export const spacesRequests = {
  countByScope: z.object({}),
  nameAccount: z.object({ owner: id, name }),
  /** Accounts already linked to either one are linked too. */
  linkAccounts: z.object({ owner: id, other: id }),
  unlinkAccount: z.object({ owner: id }),
  changeSpace: z.object({ space: id, name: name.optional(), isolated: z.boolean().optional() }),
  /** Erases the whole account if `space` is absent. */
  eraseScope: z.object({ owner: z.string(), space: z.string().optional() }),
};

export interface ScopeCount extends Scope {
  memories: number;
  chats: number;
}

export interface SpacesReplies {
  /** Only non-empty scopes. */
  countByScope: ScopeCount[];
  nameAccount: void;
  linkAccounts: void;
  unlinkAccount: void;
  changeSpace: void;
  eraseScope: Forgotten;
}
