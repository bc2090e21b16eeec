// The user's restrictions and pins belong to a memory's whole history, so they pass to what changes it.
import { union } from 'es-toolkit';
import { SENDING_RULES, type Action } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { actionsOf, type Thread } from './thread';

const hasOwn = (thread: Thread, ...types: Action['type'][]): boolean =>
  actionsOf(thread).some(({ type }) => types.includes(type));

/** Whether the memory gained anything. A pin passes only to a replacement, and a restriction to any later word. */
function inheritFrom(earlier: Memory, memory: Memory, thread: Thread, isReplaced: boolean): boolean {
  const isStricter = SENDING_RULES.indexOf(earlier.sending) > SENDING_RULES.indexOf(memory.sending);
  const gained = earlier.choices.filter((action) => {
    if (action.type === 'sending') return action.rule === earlier.sending && isStricter && !hasOwn(thread, 'sending');
    if (action.type === 'pin') return isReplaced && !memory.pinned && !hasOwn(thread, 'pin', 'unpin');
    return action.type === 'never-here' && !memory.barredFrom.includes(action.place);
  });
  for (const action of gained) {
    memory.choices.push(action);
    if (action.type === 'sending') memory.sending = action.rule;
    else if (action.type === 'never-here') memory.barredFrom = union(memory.barredFrom, [action.place]);
    else memory.pinned = true;
  }
  return gained.length > 0;
}

export function passOnChoices(memories: Map<Thread, Memory>): void {
  const challengers = [...memories].filter(([thread]) => thread.challenges.size > 0);
  // One round is enough unless a repetition has made an older memory challenge a newer one.
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const [thread, memory] of challengers)
      for (const earlier of thread.challenges.keys())
        if (inheritFrom(memories.get(earlier)!, memory, thread, earlier.endedBy?.thread === thread)) hasChanged = true;
  }
}
