import { maxBy, unionBy } from 'es-toolkit';
import type { SavedClaim } from '../../domain/backup';
import type { Tombstone, Turn } from '../../domain/chat';
import type { Action, Claim, Entry } from '../../domain/claim';
import { defaultOwner, sameScope } from '../../domain/scope';
import { overlaps } from '../../text/range';
import { restorable } from '../sharing/restore';
import type { Change } from '../state/change';
import { hasForgottenWord } from '../state/forgotten-words';
import type { State } from '../state/state';
import { buryId, reaches, tombstonesOn, tombstonesOnId } from '../state/tombstones';
import { vectorFromText } from './vector-text';

/** Those that forbid a claim. Another store or model may have given it another id, so its words are looked up too. */
export function tombstonesAgainst(state: State, claim: Claim, turn?: Turn): Tombstone[] {
  const { id, at, source } = claim;
  const byId = tombstonesOnId(state, 'claim', id).filter((tombstone) => at <= tombstone.at);
  if (hasForgottenWord(state, claim)) byId.push({ at, range: { start: 0, end: 0 } });
  if (!source) return byId;
  const { mark } = source;
  const byMark = state.tombstones.get(mark.fingerprint)?.filter((tombstone) => reaches(tombstone, mark.at)) ?? [];
  const byWords = [...byMark, ...(turn ? tombstonesOn(state, turn) : [])];
  return [...byId, ...byWords.filter(({ range }) => overlaps(range, mark.letters))];
}

/** A claim's edits know it by its id alone. */
export function barById(change: Change, { id }: Claim, tombstone: Tombstone): void {
  if (tombstonesOnId(change.state, 'claim', id).length === 0) buryId(change, 'claim', id, tombstone);
}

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
  const { owner, space } = theirs.claim;
  const isRefiled = movedAt(theirs) > movedAt(ours) && !sameScope(ours.claim, theirs.claim);
  const actions = unionBy(ours.actions, withoutUndone(state, theirs.actions), ({ id, type }) => `${id}/${type}`);
  if (actions.length > ours.actions.length) ledger.update(ours, { actions });
  if (isRefiled) ledger.move([ours], { owner: owner || ours.claim.owner, space });
}

/** Adds a claim that this store lacks, unless it has forgotten it or what it rewrites. Says whether it did. */
export function addClaim(change: Change, { entry, vector, hasOriginal }: SavedClaim, turn?: Turn): boolean {
  const { state } = change;
  const claim = restorable(state, entry.claim);
  if (!claim) return false;
  const onOriginal = hasOriginal ? tombstonesOnId(state, 'claim', claim.edits!) : [];
  const against = tombstonesAgainst(state, claim, turn)[0] ?? onOriginal.find(({ keepsWords }) => !keepsWords);
  if (against) {
    barById(change, claim, against);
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
