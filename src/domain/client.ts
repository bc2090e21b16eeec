// A program on this computer that reaches Keepsake through the companion, and what the user allows it.
import type { ClientRequestType } from './companion/client-requests';
import { z } from './zod';

const id = z.string().max(500);

export const grantSchema = z.object({
  owner: id,
  /** The spaces that it may read from any folder. It may always read the space of the folder that it works in. */
  spaces: z.array(id).max(10_000),
  /** By a folder's space: the project that it may read there, and that learns from the prompts there. */
  ties: z.record(id, id),
  searchesChats: z.boolean(),
  learns: z.boolean(),
});
export type Grant = z.infer<typeof grantSchema>;

/** The user's word on a memory that does not go to a client unasked. */
export interface Approval {
  answer: 'waiting' | 'approved' | 'declined';
  at: number;
}

export type AskedFor = Exclude<ClientRequestType, 'status' | 'resetSession'>;

/** It holds no words, and stays in this browser profile: no backup or sync carries it. */
export interface Client {
  name: string;
  /** Absent until the user allows it. */
  grant?: Grant & { at: number };
  isTurnedAway?: boolean;
  askedAt?: number;
  /** How often it has made each request, refused or not. */
  asked: Partial<Record<AskedFor, number>>;
  /** By the claim whose words would go, so that new words are asked about again. */
  approvals: Record<string, Approval>;
  /** Claims of the memories that it has asked the user to forget. */
  toForget: string[];
}
