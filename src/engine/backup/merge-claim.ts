import { maxBy, pick, unionBy } from 'es-toolkit';
import type { SavedClaim } from '../../domain/backup';
import type { Turn } from '../../domain/chat';
import type { Action, Entry } from '../../domain/claim';
import { defaultOwner, sameScope } from '../../domain/scope';
import { withEdits } from '../removal/contexts';
import { barById, tombstonesAgainst } from '../removal/sweep';
import { restorable } from '../sharing/restore';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { tombstonesOnId } from '../state/tombstones';
import { vectorFromText } from './vector-text';

export const withoutUndone = (state: State, actions: Action[]): Action[] =>
  actions.filter(({ id }) => tombstonesOnId(state, 'action', id).length === 0);

const movedAt = ({ actions }: Entry): number =>
  maxBy(
    actions.filter(({ type }) => type === 'move'),
    ({ at }) => at,
  )?.at ?? 0;

/** Both stores' decisions count, and the later filing. */
export function mergeDecisions({ state }: Change, ours: Entry, theirs: Entry): void {
  const { ledger } = state;
  const { id, owner, space, context } = theirs.claim;
  const isRefiled = movedAt(theirs) > movedAt(ours) && !sameScope(ours.claim, theirs.claim);
  // It moves first, or its new restrictions would pass to claims that it leaves behind.
  if (isRefiled) ledger.move([ours], { owner: owner || ours.claim.owner, space });
  const filed = ledger.shelf.get(id)!;
  const actions = unionBy(filed.actions, withoutUndone(state, theirs.actions), (one) => `${one.id}/${one.type}`);
  if (actions.length > filed.actions.length) ledger.update(filed, { actions });
  if (context?.lost && !filed.claim.context?.lost) ledger.setContext(filed, context);
}

/** An edit made in one store, of a memory that the other has moved, goes where the latest move put it. */
export function refileEdits(state: State): void {
  const { shelf } = state.ledger;
  const isOriginal = ({ claim: { id, edits } }: Entry): boolean =>
    !(edits && shelf.get(edits)) && state.ledger.editsOf(id).length > 0;
  for (const { claim } of shelf.all().filter(isOriginal)) {
    const versions = withEdits(state, claim.id);
    const filed = maxBy(versions, movedAt)!;
    const astray = movedAt(filed) > 0 ? versions.filter((other) => !sameScope(other.claim, filed.claim)) : [];
    state.ledger.move(astray, pick(filed.claim, ['owner', 'space']));
  }
}

export function noteChoices(change: Change, saved: SavedClaim[]): void {
  const restoring = change.state.profile.restoring!;
  const noted = saved.flatMap(({ entry, choices = [] }) =>
    choices.map((action) => ({ claim: entry.claim.id, action })),
  );
  if (restoring.isMerge && noted.length > 0)
    change.setProfile({ restoring: { ...restoring, choices: [...(restoring.choices ?? []), ...noted] } });
}

/** A restriction or a pin that the other store put on a claim which this one has forgotten still holds for its edits and successors. */
export function keepOrphanedChoices(state: State): void {
  const { ledger, profile } = state;
  const stored = new Set(ledger.shelf.all().flatMap(({ actions }) => actions.map(({ id }) => id)));
  const orphaned = (profile.restoring?.choices ?? []).filter(
    ({ action }) => !stored.has(action.id) && withoutUndone(state, [action]).length > 0,
  );
  ledger.giveBack(
    orphaned.flatMap(({ claim, action }) => withEdits(state, claim).map((one) => ({ claim: one.claim.id, action }))),
  );
}

/** Adds a claim that this store lacks, unless it has forgotten it or what it rewrites. Says whether it did. */
export function addClaim(change: Change, { entry, vector, hasOriginal }: SavedClaim, turn?: Turn): boolean {
  const { state } = change;
  const claim = restorable(state, entry.claim);
  if (!claim) return false;
  // A tombstone of format 1 does not say which edits stay, so only one that came with its original goes.
  const onOriginal = hasOriginal ? tombstonesOnId(state, 'claim', claim.edits!) : [];
  const against = [
    ...tombstonesAgainst(state, claim, turn),
    ...onOriginal.filter((one) => !one.keepsWords && !one.spared),
  ];
  if (against.length > 0) {
    barById(state, claim, against);
    return false;
  }
  const owner = claim.owner || defaultOwner(state.profile);
  // Its links serve until it has been compared with this store's claims.
  const stale = state.profile.restoring?.keepsLinks ? entry.stale : true;
  const actions = withoutUndone(state, entry.actions);
  state.ledger.add({ ...entry, claim: { ...claim, owner }, actions, stale }, vectorFromText(vector));
  return true;
}

export function mergeClaim(change: Change, saved: SavedClaim): void {
  const ours = change.state.ledger.shelf.get(saved.entry.claim.id);
  if (ours) mergeDecisions(change, ours, saved.entry);
  else addClaim(change, saved);
}
