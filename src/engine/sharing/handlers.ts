import type { UseCases } from '../context';
import { draftPack, publishPack } from './publish';
import { listPublished } from './published';
import { leaveShare, listShares, moveShare, ownKey } from './shares';
import { acceptPack, previewPack } from './subscribe';

export const sharingHandlers = {
  listShares,
  memberCode: (context) => context.change(async (change) => (await ownKey(change)).code),
  draftPack,
  listPublished,
  publishPack,
  previewPack,
  acceptPack,
  moveShare,
  leaveShare,
} satisfies UseCases;
