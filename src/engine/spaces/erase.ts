import type { RequestOf } from '../../domain/protocol';
import type { Forgotten } from '../../domain/protocol/forgetting';
import { Refusal } from '../../domain/refusal';
import { isShared, type Scope } from '../../domain/scope';
import type { Context } from '../context';
import { forgetScope } from '../forgetting/erase';
import { leave } from '../sharing/shares';
import type { Change } from '../state/change';
import { unlink } from './accounts';
import { remainsOf } from './spaces';

type Covers = (scope: Scope) => boolean;

function leaveShares(change: Change, covers: Covers): void {
  for (const { id, owner, goesWith } of change.state.profile.spaces)
    if (goesWith !== undefined && covers({ owner, space: goesWith })) leave(change, id);
}

function eraseNames(change: Change, covers: Covers, account?: string): void {
  const { profile } = change.state;
  if (profile.owners.some(({ id }) => id === account)) unlink(change, account!);
  change.setProfile({
    owners: profile.owners.filter(({ id }) => id !== account),
    settings: { ...profile.settings, owner: profile.settings.owner === account ? '' : profile.settings.owner },
    spaces: profile.spaces.flatMap((space) =>
      covers({ owner: space.owner, space: space.id }) ? remainsOf(space) : space,
    ),
  });
}

/** Erases a space, or without one a whole account. */
export async function eraseScope(context: Context, { owner, space }: RequestOf<'eraseScope'>): Promise<Forgotten> {
  if (space && isShared(space)) throw new Refusal('read-only', 'A shared space is left, not erased.');
  const covers: Covers = (scope) => scope.owner === owner && (space === undefined || scope.space === space);
  return context.forgetting(async (change) => {
    leaveShares(change, covers);
    const forgotten = await forgetScope(change, { owner, space });
    eraseNames(change, covers, space === undefined ? owner : undefined);
    return forgotten;
  });
}
