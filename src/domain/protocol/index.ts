import type { z } from '../zod';
import { backupRequests, type BackupReplies } from './backup';
import { chatRequestRequests, type ChatRequestReplies } from './chat-requests';
import { companionRequests, type CompanionReplies } from './companion';
import { forgettingRequests, type ForgettingReplies } from './forgetting';
import { historyRequests, type HistoryReplies } from './history';
import { importRequests, type ImportReplies } from './import';
import { libraryRequests, type LibraryReplies } from './library';
import { lockRequests, type LockReplies } from './lock';
import { pageRequests, type PageReplies } from './page';
import { sharingRequests, type SharingReplies } from './sharing';
import { spacesRequests, type SpacesReplies } from './spaces';
import { syncRequests, type SyncReplies } from './sync';

export const requests = {
  ...pageRequests,
  ...chatRequestRequests,
  ...companionRequests,
  ...libraryRequests,
  ...lockRequests,
  ...backupRequests,
  ...syncRequests,
  ...importRequests,
  ...historyRequests,
  ...forgettingRequests,
  ...spacesRequests,
  ...sharingRequests,
};

export interface Replies
  extends
    PageReplies,
    ChatRequestReplies,
    CompanionReplies,
    LibraryReplies,
    LockReplies,
    BackupReplies,
    SyncReplies,
    ImportReplies,
    HistoryReplies,
    ForgettingReplies,
    SpacesReplies,
    SharingReplies {}

export type RequestType = keyof typeof requests;
export type RequestOf<Type extends RequestType> = z.infer<(typeof requests)[Type]>;

export type Handlers = { [Type in RequestType]: (request: RequestOf<Type>) => Promise<Replies[Type]> };

export type Ask = <Type extends RequestType>(type: Type, request: RequestOf<Type>) => Promise<Replies[Type]>;
