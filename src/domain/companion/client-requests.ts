// All that a client, such as Claude Code, may ask of the extension. The engine decides what it gets.
import { CLIENT_LIMITS } from './limits';
import { LIMITS } from '../limits';
import { z } from '../zod';

/** The name that a client gives itself, such as `claude-code`. Its hooks and its MCP server give the same one. */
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
  /** Changes nothing, and is answered even while the store is locked. */
  status: z.object({ client: clientNameSchema.optional() }),
  recall: caller.extend({
    message: prompt,
    /** A session gets the core memories first, then corrections, and nothing twice. */
    session: id.optional(),
    /** How long the model may take before keywords and core memories serve alone. */
    patienceMs: z.number().min(0).max(30_000),
  }),
  /** The client has shortened this session, which has lost the blocks that it had. */
  resetSession: z.object({ client: clientNameSchema, session: id }),
  /** What is known of a subject, or without one, of the user. */
  profile: caller.extend({ subject: query.optional() }),
  searchChats: caller.extend({ query }),
  remember: caller.extend({ text: z.string().trim().min(1).max(LIMITS.memoryCharacters) }),
  /** Only puts the request to the user. */
  askToForget: caller.extend({ subject: query }),
  /** A prompt that the user typed. Only a hook sends this, never a tool. The same `promptId` counts once. */
  learn: caller.extend({ session: id, promptId: id, text: prompt }),
};

export interface ClientStatus {
  state: 'ready' | 'not-set-up' | 'locked' | 'paused';
  /** When the user allowed the client in this profile. Absent if she has not, or the store is locked. */
  allowedAt?: number;
}

export interface ClientBlock {
  /** A whole `<memory>` block, or empty when nothing may go. */
  block: string;
}

export interface ClientReplies {
  status: ClientStatus;
  recall: ClientBlock;
  resetSession: void;
  profile: ClientBlock;
  searchChats: ClientBlock;
  /** `usable` in this folder at once, or `waiting` for the user's approval first. */
  remember: { outcome: 'usable' | 'waiting' };
  /** It never tells whether anything matched. */
  askToForget: void;
  /** Does nothing unless the user has turned learning on for this client. */
  learn: void;
}

export type ClientRequestType = keyof typeof clientRequests;
export type ClientRequestOf<Type extends ClientRequestType> = z.infer<(typeof clientRequests)[Type]>;

export type ClientHandlers = {
  [Type in ClientRequestType]: (request: ClientRequestOf<Type>) => Promise<ClientReplies[Type]>;
};
