// The requests that a client, such as Claude Code, can send to the extension. The engine checks its permissions.
import { CLIENT_LIMITS } from './limits';
import { LIMITS } from '../limits';
import { z } from '../zod';

/** The name that a client gives itself, such as `claude-code`. Its hooks and its MCP server use the same name. */
export const clientNameSchema = z.string().regex(/^[a-z\d][a-z\d-]{0,39}$/);

const id = z.string().min(1).max(200);
const prompt = z.string().max(CLIENT_LIMITS.promptCharacters);
const query = z.string().trim().min(1).max(500);

const caller = z.object({
  client: clientNameSchema,
  /** The absolute path of the working folder, if the client has one. */
  folder: z.string().min(1).max(4096).optional(),
});
export type Caller = z.infer<typeof caller>;

export const clientRequests = {
  /** Read-only. It is answered even while the store is locked. */
  status: z.object({ client: clientNameSchema.optional() }),
  recall: caller.extend({
    message: prompt,
    /** A session gets the core memories first and corrections later. It gets no memory twice. */
    session: id.optional(),
    /** How long to wait for the model before using only keywords and core memories. */
    patienceMs: z.number().min(0).max(30_000),
  }),
  /** The client has compacted this session, so the session no longer has the blocks that were sent. */
  resetSession: z.object({ client: clientNameSchema, session: id }),
  /** Memories about a subject, or about the user if there is no subject. */
  profile: caller.extend({ subject: query.optional() }),
  searchChats: caller.extend({ query }),
  remember: caller.extend({ text: z.string().trim().min(1).max(LIMITS.memoryCharacters) }),
  /** Only asks the user. It forgets nothing. */
  askToForget: caller.extend({ subject: query }),
  /** A prompt that the user typed. Only a hook sends this, never a tool. A repeated `promptId` is ignored. */
  learn: caller.extend({ session: id, promptId: id, text: prompt }),
};

export interface ClientStatus {
  state: 'ready' | 'not-set-up' | 'locked' | 'paused';
  /** When the user allowed the client in this profile. Absent if it is not allowed, or the store is locked. */
  allowedAt?: number;
}

export interface ClientBlock {
  /** A complete `<memory>` block, or empty if there is nothing to send. */
  block: string;
}

export interface ClientReplies {
  status: ClientStatus;
  recall: ClientBlock;
  resetSession: void;
  profile: ClientBlock;
  searchChats: ClientBlock;
  /** `usable`: available in this folder now. `waiting`: it needs the user's approval first. */
  remember: { outcome: 'usable' | 'waiting' };
  /** The reply does not reveal whether any memory matched. */
  askToForget: void;
  /** Does nothing unless the user has turned learning on for this client. */
  learn: void;
}

export type ClientRequestType = keyof typeof clientRequests;
export type ClientRequestOf<Type extends ClientRequestType> = z.infer<(typeof clientRequests)[Type]>;

export type ClientHandlers = {
  [Type in ClientRequestType]: (request: ClientRequestOf<Type>) => Promise<ClientReplies[Type]>;
};
