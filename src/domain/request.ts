// What the user asks of the memory in a chat: to forget something, or not to save it.
import { TOPICS } from './topic';
import { z } from './zod';

export const REACHES = ['this-message', 'last-message', 'chat', 'subject'] as const;
export type Reach = (typeof REACHES)[number];

/** `do-not-save` takes whole messages, and `forget` what they taught. */
export const REQUEST_TYPES = ['forget', 'do-not-save'] as const;

/** The signs of a vector, as base 64. They tell what is near it, and not its words. */
const signs = z.base64().length(64);

const subjectSchema = z.object({
  /** Hashes of its words, salted with the record's id. */
  words: z.array(z.string()),
  signs,
  topic: z.enum(TOPICS),
  /** It names that whole topic, as "my health" does. */
  isTopic: z.boolean(),
  /** It asks for all that is known of the subject, not for one fact. */
  isWide: z.boolean(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** A request that has been acted on. It is made once, and holds none of the words. */
export const requestRecordSchema = z.looseObject({
  id: z.string(),
  /** When it was said. It covers only what was said until then. */
  at: z.number(),
  owner: z.string(),
  space: z.string(),
  /** Both are empty for memories that were forgotten by hand. */
  chat: z.string(),
  turn: z.string(),
  /** The place of a turn that was read from the page, since the site will give it another id. */
  row: z.int().optional(),
  /** The retriever that made the signs. */
  retriever: z.string(),
  subject: subjectSchema.optional(),
  /** Of the claims that it has erased, to tell the same thing in other words. */
  erased: z.array(signs).optional(),
  /** The times of the near claims that were here when it erased, and that stay. */
  exceptAt: z.array(z.number()).optional(),
  /** Several memories fitted equally, so only the user may choose. */
  isAmbiguous: z.boolean().optional(),
  /** Claims have arrived since it was last settled. */
  isOpen: z.boolean().optional(),
  /** It came by sync from another browser. */
  isSynced: z.boolean().optional(),
});
export type RequestRecord = z.infer<typeof requestRecordSchema>;
