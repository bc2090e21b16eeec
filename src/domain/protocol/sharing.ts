// Shared-space requests, for extension pages only. The page reads and writes the file; the engine signs and verifies
// it.
import { LIMITS } from '../limits';
import { packSchema, type Editor, type Pack, type PackMemory } from '../pack';
import type { Scope } from '../scope';
import { z } from '../zod';
import type { Undoable } from './library';

const id = z.string().min(1).max(500);
/** The user's own space that a shared space is attached to. The user publishes memories from it. */
const home = z.object({ owner: z.string(), space: z.string() });
const ids = z.array(id);
const name = z.string().trim().min(1).max(LIMITS.nameCharacters);
const editors = z.array(z.object({ name, code: z.string().trim().max(500) })).max(LIMITS.packEditors);

export const sharingRequests = {
  listShares: z.object({}),
  /** Creates the user's signing key if there is none. */
  memberCode: z.object({}),
  /** Lists the memories that could be published, in a new shared space or in an update. */
  draftPack: z.object({ from: z.union([home, id]) }),
  /** `name` and `editors` are ignored unless the user is the owner. */
  publishPack: z.object({ from: z.union([home, id]), name, editors, chosen: ids }),
  /** The memories of the stored version, except those that the user has forgotten. */
  listPublished: z.object({ space: id }),
  /** Verifies a pack. Read-only. */
  previewPack: z.object({ pack: packSchema, home: home.optional() }),
  /** `home` is used only for a new subscription. `declined` memories are stored, but never sent. */
  acceptPack: z.object({ pack: packSchema, home, declined: ids }),
  moveShare: z.object({ space: id, home }),
  leaveShare: z.object({ space: id }),
};

export type ShareRole = 'owner' | 'editor' | 'reader';

export interface ShareRow {
  space: string;
  /** The name that its owner gave it. */
  name: string;
  role: ShareRole;
  ownerCode: string;
  editors: Editor[];
  version: string;
  statements: number;
}

export interface PackMemoryRow extends PackMemory {
  id: string;
}

export interface PublishableRow extends PackMemoryRow {
  isPublished: boolean;
  sensitive: boolean;
}

export interface PackPreview extends ShareRow {
  isNew: boolean;
  /** The name of the editor who signed it. Absent if the owner signed it. */
  editor?: string;
  added: PackMemoryRow[];
  withdrawn: PackMemoryRow[];
  /** The requested home, or else a suggestion: the space that has the memories which this user published earlier. */
  home: Scope;
}

export interface SharingReplies {
  listShares: ShareRow[];
  memberCode: string;
  draftPack: PublishableRow[];
  listPublished: PackMemoryRow[];
  publishPack: Pack;
  previewPack: PackPreview;
  acceptPack: void;
  moveShare: Undoable;
  leaveShare: void;
}
