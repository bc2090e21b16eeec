// A client is a program on this computer that reaches Keepsake through the companion. A grant says what it may do.
import type { ClientRequestType } from './companion/client-requests';
import { z } from './zod';

const id = z.string().max(500);

export const grantSchema = z.object({
  owner: id,
  /** The spaces that the client may read from any folder. It may always read the space of its working folder. */
  spaces: z.array(id).max(10_000),
  /**
   * Maps a folder's space to a project. In that folder, the client reads the project, and its prompts are stored there.
   */
  ties: z.record(id, id),
  searchesChats: z.boolean(),
  learns: z.boolean(),
});
export type Grant = z.infer<typeof grantSchema>;

/** The user's answer about a memory that needs approval before it is sent to a client. */
export interface Approval {
  answer: 'waiting' | 'approved' | 'declined';
  at: number;
}

export type CountedRequestType = Exclude<ClientRequestType, 'status' | 'resetSession'>;

/** Contains no memory text. It stays in this browser profile: backups and sync leave it out. */
export interface Client {
  name: string;
  /** Absent until the user allows it. */
  grant?: Grant & { at: number };
  isTurnedAway?: boolean;
  askedAt?: number;
  /** How often it made each request, including refused ones. */
  asked: Partial<Record<CountedRequestType, number>>;
  /** Keyed by the id of the claim that would be sent, so that changed text needs a new approval. */
  approvals: Record<string, Approval>;
  /** Claim ids of the memories that the client has asked the user to forget. */
  toForget: string[];
}
