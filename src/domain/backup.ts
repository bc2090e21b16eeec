// The records of a backup. Fields not listed here pass unchecked, so a new optional field needs no new format version.
import type { Chat, SentEntry, Turn } from './chat';
import { KINDS, RELATIONS, SENDING_RULES, SENSITIVITIES, type Action, type Claim, type StoredClaim } from './claim';
import { shareSchema, signingKeySchema } from './pack';
import type { ImportRecord } from './protocol/import';
import { requestRecordSchema } from './request';
import type { Account, Space } from './scope';
import { settingsSchema } from './settings';
import type { Tally } from './tally';
import type { OldForgottenWord, Tombstone } from './tombstone';
import { TOPICS } from './topic';
import { versionSchema } from './version';
import { z } from './zod';

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const texts = z.array(text);
const id = text.min(1).max(500);
const count = z.int().min(0);
const scope = { owner: text, space: text };
const range = z.object({ start: count, end: count });
const mark = z.looseObject({ fingerprint: text, at: number, letters: range });
const pauses = z.array(z.object({ from: number, until: number }));
/** 384 bytes, as base64. */
const vector = text.regex(/^[\w+/]{512}$/).optional();

const turn: z.ZodType<Turn> = z.looseObject({
  id,
  role: z.enum(['user', 'assistant']),
  text,
  at: number,
  fingerprint: text,
  aliases: texts.optional(),
  size: count,
});

const chat: z.ZodType<Chat> = z.looseObject({
  ...scope,
  key: id,
  site: id,
  url: z.url({ protocol: /^https$/ }).or(z.literal('')),
  title: text,
  turnCount: count,
  updatedAt: number,
  capturedAt: number,
  pauses,
  recalling: flag,
  recallingVersion: versionSchema.optional(),
  retitledAt: number.optional(),
  refiledAt: number.optional(),
  lives: z.record(text, count).optional(),
  sent: z.array(z.looseObject({ key: id, hash: text, claims: texts, seen: flag })),
  imports: texts.optional(),
  heldBy: z.record(text, text).optional(),
});

const claim: z.ZodType<Claim> = z.looseObject({
  ...scope,
  id,
  text,
  context: z
    .looseObject({
      about: text.optional(),
      assistant: text.optional(),
      turns: z.array(id).optional(),
      lost: z.boolean().optional(),
    })
    .optional(),
  kind: z.enum(KINDS),
  reason: text.optional(),
  confidence: number,
  at: number,
  period: z.object({ start: number, end: number, label: text }).optional(),
  validUntil: number.optional(),
  edits: id.optional(),
  source: z
    .looseObject({
      chat: id,
      turn: id,
      quote: text,
      start: count,
      mark,
    })
    .optional(),
});

const action = z.looseObject({
  id,
  at: number,
  type: text,
  rule: z.enum(SENDING_RULES).optional(),
  kind: z.enum(KINDS).optional(),
  earlier: id.optional(),
  place: text.optional(),
}) as z.ZodType<Action>;

const stored: z.ZodType<StoredClaim> = z.looseObject({
  claim,
  actions: z.array(action),
  filedAt: number.optional(),
  topic: z.enum(TOPICS).optional(),
  sensitivity: z.enum(SENSITIVITIES).optional(),
  links: z.array(z.object({ earlier: id, similarity: number, relation: z.enum([...RELATIONS, 'unsure']) })).optional(),
});

const savedClaim = z.object({
  entry: stored,
  vector,
  /** The user has edited this claim or made a choice about it. */
  isOwned: flag,
  /** This claim is an edit, and the original claim is in the backup too. */
  hasOriginal: flag,
  /**
   * The restrictions and pin of the claim's memory. They may be stored on a claim that the other store has forgotten.
   */
  choices: z.array(action).optional(),
});
export type SavedClaim = z.infer<typeof savedClaim>;

const accountSchema: z.ZodType<Account> = z.looseObject({ id: text, site: text, name: text, lastSeenAt: number });
const space: z.ZodType<Space> = z.looseObject({ id, owner: text, name: text, isolated: flag });
const phrase = z.object({ salt: id, hash: id, length: count, checksum: count, isStem: flag.optional() });
const tombstone: z.ZodType<Tombstone> = z.looseObject({
  at: number,
  from: number.optional(),
  exceptAt: z.array(number).optional(),
  range: range.optional(),
  phrase: phrase.optional(),
  spared: texts.optional(),
  only: texts.optional(),
  keepsWords: flag.optional(),
  hint: text.optional(),
  fingerprint: text.optional(),
});
const oldForgottenWord: z.ZodType<OldForgottenWord> = phrase.extend({ at: number, spared: texts });
const tally: z.ZodType<Tally> = z.record(text, count);
const sent: z.ZodType<SentEntry> = z.looseObject({
  ...scope,
  at: number,
  chat: text,
  block: text,
  hash: text,
  claims: texts,
  lines: z.array(z.looseObject({ claim: text.optional(), chat: id.optional(), mark: mark.optional() })).optional(),
});
const importRecord: z.ZodType<ImportRecord> = z.looseObject({
  id,
  at: number,
  signature: text,
  choices: z.looseObject({ leftOut: texts }),
  sites: texts,
  owner: text,
  spaces: texts,
  upTo: count,
  isFinished: flag,
  chats: count,
  turns: count,
  statements: count,
  unchanged: count,
});

const versions = z.record(text, versionSchema);

const savedProfile = z.object({
  // No length limit: after a merge, the list may be longer than the settings page allows.
  settings: settingsSchema.extend({ neverWords: texts }).partial(),
  owners: z.array(accountSchema),
  spaces: z.array(space),
  /** The versions of settings, names and account links. Absent in format 1. */
  versions: versions.optional(),
  signingKeys: z.array(signingKeySchema).optional(),
  requests: z.array(requestRecordSchema).optional(),
  /** The keys used to make fingerprints. The store's own key is first. */
  hashKeys: z.array(z.base64().length(44)).min(1).max(1000),
});
export type SavedProfile = z.infer<typeof savedProfile>;

/** The first record of a backup. */
export const backupHeadSchema = savedProfile.extend({
  type: z.literal('head'),
  at: number,
  /** The models that made the vectors and the links. */
  retriever: text,
  reader: text,
  counts: z.object({ memories: count, chats: count, turns: count }),
  shares: z.array(shareSchema).optional(),
  pauses,
  forgottenWords: z.array(oldForgottenWord).optional(),
});
export type BackupHead = z.infer<typeof backupHeadSchema>;

const savedChat = z.object({
  type: z.literal('chat'),
  chat,
  turns: z.array(z.object({ turn, vector })),
  claims: z.array(savedClaim),
});
export type SavedChat = z.infer<typeof savedChat>;

const claimRecord = savedClaim.extend({ type: z.literal('claim') });
const sentRecord = z.object({ type: z.literal('sent'), key: id, value: sent });
export type SavedSent = z.infer<typeof sentRecord>;
const tombstonesRecord = z.object({ type: z.literal('tombstones'), key: id, value: z.array(tombstone) });

/** Listed in the order in which they are written and restored. */
export const backupRecordSchema = z.discriminatedUnion('type', [
  savedChat,
  claimRecord,
  sentRecord,
  z.object({ type: z.literal('tallies'), key: id, value: tally }),
  z.object({ type: z.literal('imports'), key: id, value: importRecord }),
  tombstonesRecord,
]);
export type BackupRecord = z.infer<typeof backupRecordSchema>;

const savedShare = z.object({
  type: z.literal('share'),
  share: shareSchema,
  space,
  versions,
  claims: z.array(savedClaim),
});
export type SavedShare = z.infer<typeof savedShare>;

/** The records that syncing browsers exchange. Each is self-contained, so they may arrive in any order. */
export const syncRecordSchema = z.discriminatedUnion('type', [
  savedProfile.extend({ type: z.literal('profile') }),
  savedShare,
  savedChat,
  claimRecord,
  sentRecord,
  tombstonesRecord,
]);
export type SyncRecord = z.infer<typeof syncRecordSchema>;
