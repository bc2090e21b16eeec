// Requests that the user makes in a chat: to forget something, or not to save it. A request's reach is what it applies
// to.
import { TOPICS } from './topic';
import { z } from './zod';

export const REACHES = ['this-message', 'last-message', 'chat', 'subject'] as const;
export type RequestReach = (typeof REACHES)[number];

/** `do-not-save` removes whole messages. `forget` removes what was learned from them. */
export const REQUEST_TYPES = ['forget', 'do-not-save'] as const;

/** The sign bits of a vector, as base64. They can find similar vectors, but do not reveal the words. */
const signs = z.base64().length(64);

const subjectSchema = z.object({
  /** Hashes of the subject's words, salted with the record's id. */
  words: z.array(z.string()),
  signs,
  topic: z.enum(TOPICS),
  /** The subject is the whole topic, as in "my health". */
  isTopic: z.boolean(),
  /** The request covers everything about the subject, not just one fact. */
  isWide: z.boolean(),
});
export type RequestSubject = z.infer<typeof subjectSchema>;

/** A request that has been carried out. There is one record per request, and it contains none of the words. */
export const requestRecordSchema = z.looseObject({
  id: z.string(),
  /** When the request was made. It covers only what was said up to then. */
  at: z.number(),
  owner: z.string(),
  space: z.string(),
  /** `chat` and `turn` are empty if the user forgot the memories by hand. */
  chat: z.string(),
  turn: z.string(),
  /** The index of a turn that was read from the page, because the site will later give that turn another id. */
  row: z.int().optional(),
  /** The version of the retriever that produced the sign bits. */
  retriever: z.string(),
  subject: subjectSchema.optional(),
  /** The sign bits of the erased claims, used to recognise the same thing in other words. */
  erased: z.array(signs).optional(),
  /** The times of similar claims that already existed and were kept. */
  exceptAt: z.array(z.number()).optional(),
  /** Several memories matched equally well, so the user must choose. */
  isAmbiguous: z.boolean().optional(),
  /** Claims have arrived that have not been checked against this record yet. */
  isOpen: z.boolean().optional(),
  /** It arrived by sync from another browser. */
  isSynced: z.boolean().optional(),
});
export type RequestRecord = z.infer<typeof requestRecordSchema>;
