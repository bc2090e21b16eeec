import { isEqual, maxBy, pick, sortBy, uniqBy } from 'es-toolkit';
import type { SavedClaim } from '../../domain/backup';
import type { Turn } from '../../domain/chat';
import { movedAtOf, type Action, type Claim, type StoredClaim } from '../../domain/claim';
import { defaultAccount, sameScope, UNSORTED } from '../../domain/scope';
import { holdId } from '../learning/requests/records';
import { claimWithEdits } from '../removal/contexts';
import { commitTasksOf } from '../removal/commit-tasks';
import { addClaimTombstone, tombstonesAgainst } from '../removal/sweep';
import { adaptSharedClaim } from '../sharing/merge-shares';
import type { Change } from '../state/change';
import { mayMergeScopes } from '../state/scopes';
import type { State } from '../state/state';
import { tombstonesOnId } from '../state/tombstones';
import { best } from './best';
import { vectorFromText } from './vector-text';

export const actionsNotUndone = (state: State, { claim, actions }: StoredClaim): Action[] =>
  actions.filter(
    ({ id, type }) => tombstonesOnId(state, 'action', type === 'hold' ? holdId(id, claim.id) : id).length === 0,
  );

const actionKey = ({ id, type }: Action): string => `${id}/${type}`;

/** Actions with the same time apply in list order, so every store must end up with the same order. */
function mergeActions(ours: Action[], theirs: Action[]): Action[] {
  if (isEqual(ours, theirs)) return ours;
  const all = uniqBy(sortBy([...ours, ...theirs], ['at', actionKey]), actionKey);
  const whole = [ours, theirs].filter((side) => isEqual(sortBy(side, ['at', actionKey]), all));
  return whole.length === 1 ? whole[0]! : all;
}

const lastMoved = (storedClaims: StoredClaim[]): StoredClaim =>
  best(
    storedClaims,
    movedAtOf,
    ({ claim }) => claim.space !== UNSORTED,
    ({ claim }) => `${claim.owner}/${claim.space}`,
  );

function moveLike({ graph }: State, stored: StoredClaim, moved: StoredClaim): void {
  const scope = { owner: moved.claim.owner || stored.claim.owner, space: moved.claim.space };
  if (!sameScope(stored.claim, scope)) graph.move([stored], scope, () => movedAtOf(moved));
  else if (movedAtOf(moved) > movedAtOf(stored)) graph.update(stored, { filedAt: movedAtOf(moved) });
}

/** A context that the user removed stays removed. One that only a browser's retention removed comes back. */
const contextRank = ({ context }: Claim): number => (context?.lost ? (context.isLocal ? 0 : 2) : 1);

const restoredAt = ({ source }: Claim): number => source?.mark.restored?.at ?? 0;

/** Keeps the actions of both stores, and the later move. */
function mergeDecisions(state: State, ours: StoredClaim, theirs: StoredClaim): void {
  const { graph } = state;
  // Move first. Otherwise the new restrictions would be copied to claims in the old space.
  if (lastMoved([ours, theirs]) === theirs) moveLike(state, ours, theirs);
  const stored = graph.claimIndex.get(ours.claim.id)!;
  const actions = mergeActions(stored.actions, actionsNotUndone(state, theirs));
  if (!isEqual(actions, stored.actions)) graph.update(stored, { actions });
  if (theirs.claim.held && !stored.claim.held) graph.amend(stored, { held: true });
  if (restoredAt(theirs.claim) > restoredAt(stored.claim)) graph.amend(stored, pick(theirs.claim, ['source']));
  if (contextRank(theirs.claim) > contextRank(stored.claim)) graph.setContext(stored, theirs.claim.context);
}

/** Adds a claim that this store lacks, unless this store has forgotten it or its original. */
function addClaim(change: Change, { entry: stored, vector, hasOriginal }: SavedClaim, turn?: Turn): void {
  const { state } = change;
  const { graph, profile } = state;
  const allowed = adaptSharedClaim(state, stored.claim);
  if (!allowed) return;
  const claim = { ...allowed, owner: allowed.owner || defaultAccount(profile) };
  // A format 1 tombstone does not list the edits to keep. So drop an edit only if its original is in the same backup.
  const onOriginal = hasOriginal ? tombstonesOnId(state, 'claim', claim.edits!) : [];
  const against = [
    ...tombstonesAgainst(state, claim, turn, true),
    ...onOriginal.filter((one) => !one.keepsWords && !one.spared),
  ];
  if (against.length > 0) return addClaimTombstone(state, claim, against);
  // Keep its links until it has been compared with this store's claims.
  const links = stored.links?.filter(({ earlier }) =>
    mayMergeScopes(profile, claim, graph.claimIndex.get(earlier)?.claim ?? claim),
  );
  const stale = change.restoring?.keepsLinks ? stored.stale : true;
  const actions = actionsNotUndone(state, stored);
  graph.add(
    { ...stored, claim, actions, ...(links && { links }), stale, isSynced: !change.restoring || undefined },
    vectorFromText(vector),
  );
  commitTasksOf(change).arrived.push(claim.id);
}

/** If one store edited a memory and the other moved it, the edit follows the latest move. */
function moveEditsTogether(state: State, stored: StoredClaim): void {
  const { claimIndex } = state.graph;
  let original = stored;
  while (original.claim.edits && claimIndex.get(original.claim.edits)) original = claimIndex.get(original.claim.edits)!;
  const versions = claimWithEdits(state, original.claim.id);
  const moved = maxBy(versions, movedAtOf)!;
  for (const misplaced of versions.filter(
    (one) => movedAtOf(one) < movedAtOf(moved) && !sameScope(one.claim, moved.claim),
  ))
    moveLike(state, claimIndex.get(misplaced.claim.id)!, moved);
}

export function mergeClaim(change: Change, saved: SavedClaim, turn?: Turn): void {
  const { claimIndex } = change.state.graph;
  const { id } = saved.entry.claim;
  if (claimIndex.get(id)) mergeDecisions(change.state, claimIndex.get(id)!, saved.entry);
  else addClaim(change, saved, turn);
  if (claimIndex.get(id)) moveEditsTogether(change.state, claimIndex.get(id)!);
}

export function noteChoices(change: Change, saved: SavedClaim[]): void {
  const restoring = change.state.profile.restoring!;
  const noted = saved.flatMap(({ entry: stored, choices = [] }) =>
    choices.map((action) => ({ claim: stored.claim.id, action })),
  );
  if (restoring.isMerge && noted.length > 0)
    change.setProfile({ restoring: { ...restoring, choices: [...(restoring.choices ?? []), ...noted] } });
}

/**
 * The other store may have restricted or pinned a claim that this store forgot. The choice still applies to its edits
 * and successors.
 */
export function keepOrphanedChoices(state: State): void {
  const { graph, profile } = state;
  const stored = new Set(graph.claimIndex.all().flatMap(({ actions }) => actions.map(({ id }) => id)));
  const orphaned = (profile.restoring?.choices ?? []).filter(
    ({ action }) => !stored.has(action.id) && tombstonesOnId(state, 'action', action.id).length === 0,
  );
  graph.restoreChoices(
    orphaned.flatMap(({ claim, action }) =>
      claimWithEdits(state, claim).map((one) => ({ claim: one.claim.id, action })),
    ),
  );
}
