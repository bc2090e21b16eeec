// Shared spaces, for our own pages only. They write and read the file; the engine signs and checks what is in it.
import { LIMITS } from '../limits';
import { packSchema, type Editor, type Pack, type PackMemory } from '../pack';
import type { Scope } from '../scope';
import { z } from '../zod';
import type { Undoable } from './library';

const id = z.string().min(1).max(500);
/** The user's own space that a shared one goes with, and that their part of it is published from. */
const home = z.object({ owner: z.string(), space: z.string() });
const ids = z.array(id);
const name = z.string().trim().min(1).max(LIMITS.nameCharacters);
const editors = z.array(z.object({ name, code: z.string().trim().max(500) })).max(LIMITS.packEditors);

export const sharingRequests = {
  listShares: z.object({}),
  /** Makes the user's signing key if they have none. */
  memberCode: z.object({}),
  /** What could be published: as a new shared space, or as an update of one. */
  draftPack: z.object({ from: z.union([home, id]) }),
  /** `name` and `editors` count only from the owner. */
  publishPack: z.object({ from: z.union([home, id]), name, editors, chosen: ids }),
  /** The statements of the version in this store, but for those that the user has forgotten. */
  listPublished: z.object({ space: id }),
  /** Checks a pack, and changes nothing. */
  previewPack: z.object({ pack: packSchema, home: home.optional() }),
  /** `home` counts only for a new subscription. What is `declined` is kept, and never sent. */
  acceptPack: z.object({ pack: packSchema, home, declined: ids }),
  moveShare: z.object({ space: id, home }),
  leaveShare: z.object({ space: id }),
};

export type Role = 'owner' | 'editor' | 'reader';

export interface ShareRow {
  space: string;
  /** As its owner named it. */
  name: string;
  role: Role;
  ownerCode: string;
  editors: Editor[];
  version: string;
  statements: number;
}

export interface StatementRow extends PackMemory {
  id: string;
}

export interface DraftRow extends StatementRow {
  isPublished: boolean;
  sensitive: boolean;
}

export interface PackPreview extends ShareRow {
  isNew: boolean;
  /** Absent when the owner signed it. */
  editor?: string;
  added: StatementRow[];
  withdrawn: StatementRow[];
  /** The one asked for, or else a suggestion: where a returning publisher's own memories are. */
  home: Scope;
}

export interface SharingReplies {
  listShares: ShareRow[];
  memberCode: string;
  draftPack: DraftRow[];
  listPublished: StatementRow[];
  publishPack: Pack;
  previewPack: PackPreview;
  acceptPack: void;
  moveShare: Undoable;
  leaveShare: void;
}
