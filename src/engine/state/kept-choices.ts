// A choice is stored on one claim, but applies to the memory's whole history. When that claim is removed or its links
// change, the claims that would lose the choice get a copy. The copy has the same id, so Undo removes both.
import type { Action, StoredClaim } from '../../domain/claim';
import type { Memories } from './memories';

/** `removing` may bring earlier versions back into use. `unlinking` keeps the claim, so only restrictions are copied. */
export type Regrouping = 'removing' | 'unlinking';

export interface KeptChoice {
  claim: string;
  action: Action;
  /** The claim is an earlier version, and needs the choice only if it is in use again. */
  isEarlier?: boolean;
}

const isRestriction = ({ type }: Action): boolean => type === 'sending' || type === 'never-here';

export const isInherited = (action: Action): boolean => isRestriction(action) || action.type === 'pin';

/** The current choices that may depend on these claims. */
export function choicesAround(memories: Memories, storedClaims: StoredClaim[], how: Regrouping): KeptChoice[] {
  const touched = new Set(storedClaims.flatMap(({ claim }) => memories.find(claim.id) ?? []));
  const ofEarlier = (how === 'removing' ? [...touched] : []).flatMap((memory) =>
    memory.choices
      .filter(isRestriction)
      .flatMap((action) => memories.lineageOf(memory).map((claim) => ({ claim, action, isEarlier: true }))),
  );
  const chosen = new Set([...touched].filter(({ choices }) => choices.length > 0));
  // The set grows during the loop.
  for (const { replacedBy = [], amendedBy } of chosen)
    for (const id of amendedBy.concat(replacedBy)) chosen.add(memories.get(id));
  const ofOwn = [...chosen].flatMap(({ choices, claims }) =>
    choices
      .filter((action) => how === 'removing' || isRestriction(action))
      .flatMap((action) => claims.map(({ id }) => ({ claim: id, action }))),
  );
  return [...ofOwn, ...ofEarlier];
}

export function hasLost(memories: Memories, { claim, action, isEarlier }: KeptChoice): boolean {
  const memory = memories.find(claim);
  if (!memory || (isEarlier && memory.status === 'superseded')) return false;
  return !memory.choices.some(({ id, type }) => id === action.id && type === action.type);
}
