// The companion and its clients, for our own pages only.
import { grantSchema, type Client } from '../client';
import { clientNameSchema as client } from '../companion/client-requests';
import type { Connection } from '../companion/connection';
import type { MemoryRow } from '../memory';
import { z } from '../zod';

const nothing = z.object({});
const id = z.string().min(1).max(200);

export const companionRequests = {
  /** Tries to connect first, if that is permitted. */
  companionConnection: nothing,
  listClients: nothing,
  /** Also changes what it is allowed. */
  allowClient: z.object({ client, grant: grantSchema }),
  /** It gets nothing, and no longer waits for an answer. Its approvals lapse. */
  turnAwayClient: z.object({ client }),
  /** Its next request makes it wait for an answer again. What it taught stays. */
  removeClient: z.object({ client }),
  approveForClient: z.object({ client, id, isApproved: z.boolean() }),
  /** Says no to a client's request to forget a memory. */
  keepDespiteClient: z.object({ client, id }),
};

/** A memory that a client has asked to forget, has proposed, or would be sent, and the user's answer to the last. */
export type ClientMatter = 'to-forget' | 'proposed' | 'waiting' | 'approved' | 'declined';

export interface ClientRow extends Pick<Client, 'name' | 'grant' | 'isTurnedAway' | 'askedAt' | 'asked'> {
  memories: Record<ClientMatter, MemoryRow[]>;
}

export interface CompanionReplies {
  companionConnection: Connection;
  listClients: ClientRow[];
  allowClient: void;
  turnAwayClient: void;
  removeClient: void;
  approveForClient: void;
  keepDespiteClient: void;
}
