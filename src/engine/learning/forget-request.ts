import type { Memory } from '../../domain/memory';
import type { Embedding } from '../../domain/model';
import { sameScope, type Scope } from '../../domain/scope';
import { quantise } from '../../search/vectors';
import { termsOf } from '../../text/terms';
import { scopesReaching } from '../state/scopes';
import type { State } from '../state/state';

const NEAR_WITH_WORDS = 0.35;
const NEAR_ALONE = 0.7;
/** A request that fits more than these is too vague to delete on. */
const MOST_MEANT = 5;

/** The memories that "forget about X" means: those that have all its words, or else the one nearest to it. */
export function memoriesMeant(
  state: State,
  scope: Scope & { at: number },
  target: string,
  { vector }: Embedding,
): Memory[] {
  const { shelf, memories } = state.ledger;
  const scopes = [scope, ...scopesReaching(state.profile, scope)];
  const terms = termsOf(target);
  const near = shelf
    .similarTo(quantise(vector), NEAR_WITH_WORDS)
    .filter(({ entry: { claim } }) => scopes.some((one) => sameScope(one, claim)) && claim.at < scope.at)
    .toSorted((a, b) => b.score - a.score)
    .map(({ entry: { claim }, score }) => ({
      id: claim.id,
      score,
      shared: terms.filter((term) => termsOf(claim.text).includes(term)).length,
    }));
  const named = near.filter(({ shared }) => shared > 0 && shared === terms.length);
  const nearest = near
    .filter(({ score, shared }) => score >= NEAR_ALONE || (shared > 0 && shared * 2 >= terms.length))
    .slice(0, 1);
  const meant = new Set((named.length > 0 ? named : nearest).flatMap(({ id }) => memories.find(id) ?? []));
  return meant.size > MOST_MEANT ? [] : [...meant];
}
