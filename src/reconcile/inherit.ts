// The user's restrictions and pins apply to a memory's whole history, so later memories inherit them.
import { union } from 'es-toolkit';
import { SENDING_RULES, type Action } from '../domain/claim';
import type { Memory } from '../domain/memory';
import type { ClaimGroup } from './claim-group';

const hasOwn = ({ actions }: ClaimGroup, ...types: Action['type'][]): boolean =>
  actions.some(({ type }) => types.includes(type));

/** Only a replacement inherits a pin. Any later memory inherits a restriction. Returns whether `memory` changed. */
function inheritFrom(earlier: Memory, memory: Memory, group: ClaimGroup, isReplaced: boolean): boolean {
  const isStricter = SENDING_RULES.indexOf(earlier.sending) > SENDING_RULES.indexOf(memory.sending);
  const inherited = earlier.choices.filter((action) => {
    if (action.type === 'sending') return action.rule === earlier.sending && isStricter && !hasOwn(group, 'sending');
    if (action.type === 'pin') return isReplaced && !memory.pinned && !hasOwn(group, 'pin', 'unpin');
    return action.type === 'never-here' && !memory.barredFrom.includes(action.place);
  });
  for (const action of inherited) {
    memory.choices = [...memory.choices, action];
    if (action.type === 'sending') memory.sending = action.rule;
    else if (action.type === 'never-here') memory.barredFrom = union(memory.barredFrom, [action.place]);
    else memory.pinned = true;
  }
  return inherited.length > 0;
}

/** `memories` has the memory of each group, and is changed in place. */
export function passOnChoices(groups: ClaimGroup[], memories: Memory[]): void {
  if (memories.every(({ choices }) => choices.length === 0)) return;
  const memoryOf = new Map(groups.map((group, i) => [group, memories[i]!]));
  const challengers = groups.filter(({ challenges }) => challenges?.size);
  // One round is enough, unless a repeated claim has made an older memory challenge a newer one.
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const group of challengers)
      for (const earlier of group.challenges!.keys())
        if (inheritFrom(memoryOf.get(earlier)!, memoryOf.get(group)!, group, earlier.endedBy?.group === group))
          hasChanged = true;
  }
}
