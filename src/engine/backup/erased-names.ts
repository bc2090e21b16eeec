import { intersection, uniq } from 'es-toolkit';
import { isShared, type Scope } from '../../domain/scope';
import { changedAt } from '../../domain/version';
import { sentLogOf } from '../removal/sent-log';
import { remainsOf } from '../spaces/spaces';
import type { Change } from '../state/change';
import { isExcluded, tombstonesOnId } from '../state/tombstones';

/** A version is a millisecond later than the one before it, and so may be a little ahead of the clock. */
const SAME_MOMENT = 1000;

const idsIn = (scopes: Scope[]): string[] => uniq(scopes.flatMap(({ owner, space }) => [owner, space]));

/**
 * Accounts and spaces that another store has erased without knowing their names here lose those too, if they are empty.
 * Format 1 left nothing of an erased scope but its emptied chats, which is why a restore notes what it has named.
 */
export async function dropErasedNames(change: Change): Promise<void> {
  const { state, restoring } = change;
  const newlyNamed = restoring?.newScopes ?? [];
  const { profile, graph } = state;
  // In sync a scope may only seem empty, since its chats are still to come. A browser that named it has its own.
  const isOursToJudge = (key: string): boolean =>
    Boolean(restoring) || profile.id in (profile.versions?.[key]?.seen ?? {});
  const wasErasedSince = (key: string, owner: string, space?: string): boolean =>
    isOursToJudge(key) &&
    [sentLogOf({ owner }), sentLogOf({ owner, space })]
      .flatMap((log) => tombstonesOnId(state, 'sent', log))
      .some(({ at }) => at + SAME_MOMENT >= changedAt(profile.versions?.[key]));
  const suspects = [
    ...profile.owners.filter(({ id, name }) => name && wasErasedSince(`account/${id}`, id)),
    ...profile.spaces.filter(({ id, name, owner }) => name && wasErasedSince(`space/${id}`, owner, id)),
  ].map(({ id }) => id);
  if (suspects.length + newlyNamed.length === 0) return;

  const chats = [...(await state.chats.all()).values()];
  const kept = chats.filter((chat) => chat.turnCount > 0 && !isExcluded(state, chat));
  const inUse = idsIn([...kept, ...graph.claimIndex.all().map(({ claim }) => claim)]);
  const erased = [...suspects, ...intersection(newlyNamed, idsIn(chats))].filter(
    (id) => !inUse.includes(id) && !isShared(id),
  );
  if (erased.length === 0) return;
  change.setProfile({
    owners: profile.owners.map((owner) => (erased.includes(owner.id) ? { ...owner, name: '' } : owner)),
    spaces: profile.spaces.flatMap((space) => (erased.includes(space.id) ? remainsOf(space) : space)),
  });
}
