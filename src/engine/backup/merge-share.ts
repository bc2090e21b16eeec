import type { SavedShare } from '../../domain/backup';
import { hasLeftSpace, mergeShare } from '../sharing/merge-shares';
import type { Change } from '../state/change';
import { mergeChoices } from './merge-choices';
import { mergeClaim } from './merge-claim';

export function mergeSharedSpace(change: Change, { share, space, versions, claims }: SavedShare): void {
  if (hasLeftSpace(change.state, space)) return;
  mergeChoices(change, { settings: {}, owners: [], spaces: [space], versions });
  mergeShare(change, share, space);
  for (const saved of claims) mergeClaim(change, saved);
}
