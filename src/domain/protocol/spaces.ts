// Accounts and spaces, for our own pages only.
import { LIMITS } from '../limits';
import type { Scope } from '../scope';
import { z } from '../zod';
import type { Forgotten } from './forgetting';

const id = z.string().min(1).max(500);
/** Empty brings back the usual one. */
const name = z.string().trim().max(LIMITS.nameCharacters);

export const spacesRequests = {
  countByScope: z.object({}),
  nameAccount: z.object({ owner: id, name }),
  /** Whatever either is linked to already is linked too. */
  linkAccounts: z.object({ owner: id, other: id }),
  unlinkAccount: z.object({ owner: id }),
  changeSpace: z.object({ space: id, name: name.optional(), isolated: z.boolean().optional() }),
  /** Without a space, the whole account. */
  eraseScope: z.object({ owner: z.string(), space: z.string().optional() }),
};

export interface ScopeCount extends Scope {
  memories: number;
  chats: number;
}

export interface SpacesReplies {
  /** Only those that hold something. */
  countByScope: ScopeCount[];
  nameAccount: void;
  linkAccounts: void;
  unlinkAccount: void;
  changeSpace: void;
  eraseScope: Forgotten;
}
