// Sync requests, for extension pages only. Problems are returned, not thrown, so that the popup need not bundle their
// texts.
import { syncOptionsSchema, type SyncProblem, type SyncOptions } from '../sync';
import { z } from '../zod';

const nothing = z.object({});
const path = z.string().trim().max(4096);
const code = z.string().max(500);
const name = z.string().trim().min(1).max(100);

export const syncRequests = {
  syncStatus: nothing,
  suggestFolders: nothing,
  /** Read-only. With a code, it describes the group that the user would join. */
  inspectFolder: z.object({ path, code: code.optional() }),
  startSync: z.object({ path, name, travels: syncOptionsSchema }),
  joinSync: z.object({ path, name, code }),
  /** Applies to all browsers that use the folder. */
  chooseTravels: syncOptionsSchema,
  /** Removing a device only hides it from the list. */
  changeDevice: z.object({ id: z.string(), name: name.optional(), isRemoved: z.boolean().optional() }),
  /** Used after the folder has moved. */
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
  /** Its clock is ahead of this browser's clock. */
  isAhead: boolean;
}

export interface SyncStatus {
  path: string;
  code: string;
  travels: SyncOptions;
  devices: DeviceStatus[];
  trouble?: SyncProblem;
  /** There are changes still to be read or written. */
  isBusy: boolean;
}

export type SyncOutcome<Value = object> = (Value & { problem?: undefined }) | { problem: SyncProblem };

export interface SyncReplies {
  syncStatus: SyncStatus | null;
  suggestFolders: SyncOutcome<{ paths: string[] }>;
  inspectFolder: SyncOutcome<{ hasFiles: boolean; group?: { devices: string[]; travels: SyncOptions } }>;
  startSync: SyncOutcome;
  joinSync: SyncOutcome;
  chooseTravels: void;
  changeDevice: void;
  changeFolder: SyncOutcome;
  dropUnreadableFiles: void;
  renewSyncCode: SyncOutcome;
  stopSync: SyncOutcome;
}
