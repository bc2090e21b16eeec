import type { Chat, Pause, SentEntry, Turn } from '../domain/chat';
import type { Action, StoredClaim } from '../domain/claim';
import type { Client } from '../domain/client';
import type { Share, SigningKey } from '../domain/pack';
import type { ImportRecord } from '../domain/protocol/import';
import type { Replies } from '../domain/protocol';
import type { RequestRecord } from '../domain/request';
import type { Account, Space } from '../domain/scope';
import type { Settings } from '../domain/settings';
import type { BucketState, SyncMembership } from '../domain/sync';
import type { Tally } from '../domain/tally';
import type { OldForgottenWord, Tombstone } from '../domain/tombstone';
import type { Version } from '../domain/version';
import type { Postings } from '../search/keywords';
import type { PackedPostings } from '../search/packed-postings';
import type { ShardChat, TurnWords } from '../search/turns/shard';
import type { Vectors } from '../search/vectors';

/** A restore that has begun and not ended. */
export interface Restoring {
  /** The store already had data. */
  isMerge: boolean;
  /** The backup's links were made by this store's models. */
  keepsLinks: boolean;
  /** The accounts and spaces that the restore has added to a store in use, or given a name. */
  newScopes: string[];
  /** When the other browser was paused. */
  pauses?: Pause[];
  /** The restrictions and pins that apply to the backup's claims. */
  choices?: { claim: string; action: Action }[];
}

export interface Profile {
  /** Identifies this store in `versions`. */
  id: string;
  /** The same in all browsers that sync with each other. */
  group?: string;
  /** The versions of settings, names and account links. */
  versions?: Record<string, Version>;
  settings: Settings;
  owners: Account[];
  spaces: Space[];
  pauses: Pause[];
  /** The key for the fingerprints of messages. */
  hashKey: Uint8Array;
  /** The keys of other stores whose backups were restored here, and whose tombstones must go on working. */
  otherKeys?: Uint8Array[];
  shares?: Share[];
  /** The first key signs new shared spaces. The others came from backups. */
  signingKeys?: SigningKey[];
  /** Requests made in chats that have been acted on. */
  requests?: RequestRecord[];
  clients?: Client[];
  /** The reader that the stored chats were last queued for. */
  reader: string;
  backedUpAt?: number;
  restoring?: Restoring;
  /** Set while new tombstones are being applied to every chat: the key of the last chat done, or empty at the start. */
  sweptUpTo?: string;
}

/** A chat with turns still to be read. */
export interface Job {
  chat: string;
  queuedAt: number;
  failures: number;
}

export interface ClaimPage {
  entries: StoredClaim[];
  /** The model versions that made the page's links. */
  linkedBy: string;
}

/** Derived from the claim page with the same key. */
export interface ClaimIndexPage {
  /** Identifies the claims and the model that it was made from. */
  stamp: string;
  vectors: Vectors;
  postings: Postings;
}

/** A summary of a shard of the turn index, which can be read without loading the shard. */
export interface TurnShardHead {
  chats: ShardChat[];
  /** The retriever that made its vectors. */
  model: string;
  /** How many of the user's turns, and how many replies, have no vector yet. */
  waiting: number[];
}

/** The replies that the popup's first screen needs. */
export interface PopupCache {
  /** The extension's version and the lock's state when it was made. It is ignored if either has changed. */
  stamp: string;
  overview: Replies['overview'];
  firstPage: Replies['listMemories'];
}

/** What each table holds. Keys hold ids and times, never words. */
export interface Tables {
  /** One row. */
  profile: Profile & { forgottenWords?: OldForgottenWord[] };
  /** By chat key. */
  chats: Chat;
  /** By `chat/page`. */
  turns: Turn[];
  /** By chat key. */
  jobs: Job;
  /** By page number. */
  claims: ClaimPage;
  claimIndexes: ClaimIndexPage;
  /** By shard number. All three are derived from chats and turns. */
  turnShards: TurnShardHead;
  turnWords: Omit<TurnWords, 'postings'> & { postings: PackedPostings };
  turnVectors: Int32Array;
  /** By a keyed hash of their subject. */
  tombstones: Tombstone[];
  /** By `time/hash`. */
  sent: SentEntry;
  /** By day. */
  tallies: Tally;
  /** By id. */
  imports: ImportRecord;
  /** One row for the membership, and one by bucket number. */
  sync: SyncMembership | BucketState;
  /** At most one row. Every change deletes it. */
  popupCache: PopupCache;
}

export type TableName = keyof Tables;

export const TABLE_NAMES = [
  'profile',
  'chats',
  'turns',
  'jobs',
  'claims',
  'claimIndexes',
  'turnShards',
  'turnWords',
  'turnVectors',
  'tombstones',
  'sent',
  'tallies',
  'imports',
  'sync',
  'popupCache',
] as const satisfies TableName[];

export const POPUP_CACHE_KEY = 'popup';

/** Keys sort as text, so numbers in them are padded. */
export const sortable = (number: number, digits: number): string => String(Math.round(number)).padStart(digits, '0');
