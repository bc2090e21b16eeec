import type { RequestOf } from '../../domain/protocol';
import type { Forgotten } from '../../domain/protocol/forgetting';
import { Refusal } from '../../domain/refusal';
import { isInScope, isShared, type ScopeFilter } from '../../domain/scope';
import type { Context } from '../context';
import { forgetScope } from '../forgetting/erase';
import { leaveSpace } from '../sharing/shares';
import type { Change } from '../state/change';
import { unlinkFromOthers } from './accounts';
import { remainsOf } from './spaces';

function leaveShares(change: Change, erased: ScopeFilter): void {
  for (const { id, owner, goesWith } of change.state.profile.spaces)
    if (goesWith !== undefined && isInScope({ owner, space: goesWith }, erased)) leaveSpace(change, id);
}

function eraseNames(change: Change, erased: ScopeFilter): void {
  const account = erased.space === undefined ? erased.owner : undefined;
  const { profile } = change.state;
  if (profile.owners.some(({ id }) => id === account)) unlinkFromOthers(change, account!);
  change.setProfile({
    owners: profile.owners.filter(({ id }) => id !== account),
    settings: { ...profile.settings, owner: profile.settings.owner === account ? '' : profile.settings.owner },
    spaces: profile.spaces.flatMap((space) =>
      isInScope({ owner: space.owner, space: space.id }, erased) ? remainsOf(space) : space,
    ),
  });
}

/** Erases a space, or a whole account if `space` is absent. */
export async function eraseScope(context: Context, scope: RequestOf<'eraseScope'>): Promise<Forgotten> {
  if (scope.space && isShared(scope.space)) throw new Refusal('read-only', 'A shared space is left, not erased.');
  return context.forgetting(async (change) => {
    leaveShares(change, scope);
    const forgotten = await forgetScope(change, scope);
    eraseNames(change, scope);
    return forgotten;
  });
}
