// Sync, for our own pages only. A problem is an answer and no refusal, so that its wording stays out of the popup.
import { travelsSchema, type SyncProblem, type Travels } from '../sync';
import { z } from '../zod';

const nothing = z.object({});
const path = z.string().trim().max(4096);
const code = z.string().max(500);
const name = z.string().trim().min(1).max(100);

export const syncRequests = {
  syncStatus: nothing,
  suggestFolders: nothing,
  /** Changes nothing. With a code, it says what joining would mean. */
  inspectFolder: z.object({ path, code: code.optional() }),
  startSync: z.object({ path, name, travels: travelsSchema }),
  joinSync: z.object({ path, name, code }),
  /** For all the browsers on the folder. */
  chooseTravels: travelsSchema,
  /** Removing only takes it off the list. */
  changeDevice: z.object({ id: z.string(), name: name.optional(), isRemoved: z.boolean().optional() }),
  /** After the folder has moved. */
  changeFolder: z.object({ path }),
  dropUnreadableFiles: nothing,
  renewSyncCode: nothing,
  stopSync: z.object({ erasesFolder: z.boolean() }),
};

export interface DeviceStatus {
  id: string;
  name: string;
  isThis: boolean;
  heardAt?: number;
  /** Its clock is ahead of this one. */
  isAhead: boolean;
}

export interface SyncStatus {
  path: string;
  code: string;
  travels: Travels;
  devices: DeviceStatus[];
  trouble?: SyncProblem;
  /** There is something still to be read or written. */
  isBusy: boolean;
}

export type Outcome<Value = object> = (Value & { problem?: undefined }) | { problem: SyncProblem };

export interface SyncReplies {
  syncStatus: SyncStatus | null;
  suggestFolders: Outcome<{ paths: string[] }>;
  inspectFolder: Outcome<{ hasFiles: boolean; group?: { devices: string[]; travels: Travels } }>;
  startSync: Outcome;
  joinSync: Outcome;
  chooseTravels: void;
  changeDevice: void;
  changeFolder: Outcome;
  dropUnreadableFiles: void;
  renewSyncCode: Outcome;
  stopSync: Outcome;
}
