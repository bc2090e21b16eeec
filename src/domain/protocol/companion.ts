// Requests about the companion and its clients, for extension pages only.
import { grantSchema, type Client } from '../client';
import { clientNameSchema as client } from '../companion/client-requests';
import type { Connection } from '../companion/connection';
import type { MemoryRow } from '../memory';
import { z } from '../zod';

const nothing = z.object({});
const id = z.string().min(1).max(200);

export const companionRequests = {
  /** First tries to connect, if the extension has the permission. */
  companionConnection: nothing,
  listClients: nothing,
  /** Also used to change an existing grant. */
  allowClient: z.object({ client, grant: grantSchema }),
  /** Blocks the client. Its approvals and open questions are removed. */
  turnAwayClient: z.object({ client }),
  /** Removes it from the list. Its next request asks the user again. Memories learned from it stay. */
  removeClient: z.object({ client }),
  approveForClient: z.object({ client, id, isApproved: z.boolean() }),
  /** Rejects a client's request to forget a memory. */
  keepDespiteClient: z.object({ client, id }),
};

/** Why a memory is listed for a client: it asked to forget it, it proposed it, or sending it needs approval. */
export type ClientMemoryGroup = 'to-forget' | 'proposed' | 'waiting' | 'approved' | 'declined';

export interface ClientRow extends Pick<Client, 'name' | 'grant' | 'isTurnedAway' | 'askedAt' | 'asked'> {
  memories: Record<ClientMemoryGroup, MemoryRow[]>;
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
