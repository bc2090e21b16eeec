import { intersection, uniq } from 'es-toolkit';
import { isShared, type Scope } from '../../domain/scope';
import { changedAt } from '../../domain/version';
import { sentLogId } from '../removal/sent-log';
import { remainsOf } from '../spaces/spaces';
import type { Change } from '../state/change';
import { isExcluded, tombstonesOnId } from '../state/tombstones';

/** Each version is at least 1 ms after the previous one, so a version can be slightly ahead of the clock. */
const CLOCK_TOLERANCE_MS = 1000;

const idsIn = (scopes: Scope[]): string[] => uniq(scopes.flatMap(({ owner, space }) => [owner, space]));

/**
 * Removes the names of empty accounts and spaces that another store erased without knowing their names here. In format
 * 1 an erased scope left only its emptied chats, so a restore also checks each scope that it has named (`newScopes`).
 */
export async function dropErasedNames(change: Change): Promise<void> {
  const { state, restoring } = change;
  const newlyNamed = restoring?.newScopes ?? [];
  const { profile, graph } = state;
  // During sync a scope may look empty only because its chats have not arrived yet. So only check names set in this
  // browser.
  const mayEraseName = (key: string): boolean =>
    Boolean(restoring) || profile.id in (profile.versions?.[key]?.seen ?? {});
  const wasErasedSince = (key: string, owner: string, space?: string): boolean =>
    mayEraseName(key) &&
    [sentLogId({ owner }), sentLogId({ owner, space })]
      .flatMap((log) => tombstonesOnId(state, 'sent', log))
      .some(({ at }) => at + CLOCK_TOLERANCE_MS >= changedAt(profile.versions?.[key]));
  const candidates = [
    ...profile.owners.filter(({ id, name }) => name && wasErasedSince(`account/${id}`, id)),
    ...profile.spaces.filter(({ id, name, owner }) => name && wasErasedSince(`space/${id}`, owner, id)),
  ].map(({ id }) => id);
  if (candidates.length + newlyNamed.length === 0) return;

  const chats = [...(await state.chats.all()).values()];
  const kept = chats.filter((chat) => chat.turnCount > 0 && !isExcluded(state, chat));
  const inUse = idsIn([...kept, ...graph.claimIndex.all().map(({ claim }) => claim)]);
  const erased = [...candidates, ...intersection(newlyNamed, idsIn(chats))].filter(
    (id) => !inUse.includes(id) && !isShared(id),
  );
  if (erased.length === 0) return;
  change.setProfile({
    owners: profile.owners.map((account) => (erased.includes(account.id) ? { ...account, name: '' } : account)),
    spaces: profile.spaces.flatMap((space) => (erased.includes(space.id) ? remainsOf(space) : space)),
  });
}
