import type { Handlers } from '../../domain/protocol';
import type { SharingReplies } from '../../domain/protocol/sharing';
import type { Context } from '../context';
import { draftPack, publishPack } from './publish';
import { leaveShare, listShares, moveShare, ownKey } from './shares';
import { acceptPack, previewPack } from './subscribe';

export const sharingHandlers = (context: Context): Pick<Handlers, keyof SharingReplies> => ({
  listShares: () => listShares(context),
  memberCode: () => context.change(async (change) => (await ownKey(change)).code),
  draftPack: (request) => draftPack(context, request),
  publishPack: (request) => publishPack(context, request),
  previewPack: (request) => previewPack(context, request),
  acceptPack: (request) => acceptPack(context, request),
  moveShare: (request) => moveShare(context, request),
  leaveShare: (request) => leaveShare(context, request),
});
