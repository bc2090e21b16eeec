import { asksNotToSave, meansWholeChat, pointsBack } from '../../distil/commands';
import type { Turn } from '../../domain/chat';
import { withheld, withRepliesWithheld } from '../state/withheld';

/** Empties the message at `index`, and the one before it if that is what the user meant. */
export function offTheRecord(turns: Turn[], index: number): Turn[] {
  const previous = pointsBack(turns[index]!.text)
    ? turns.slice(0, index).findLastIndex(({ role }) => role === 'user')
    : -1;
  return withRepliesWithheld(turns.map((turn, i) => (i === index || i === previous ? withheld(turn) : turn)));
}

/** Empties what was said off the record or in a pause. */
export function withhold(
  branch: Turn[],
  stored: Turn[],
  wasPaused: (turn: Turn) => boolean,
): { turns: Turn[]; wholeChat: boolean } {
  const seen = new Set(stored);
  const requests = branch.flatMap((turn, i) =>
    !seen.has(turn) && turn.role === 'user' && asksNotToSave(turn.text) ? i : [],
  );
  const wholeChat = requests.some((i) => meansWholeChat(branch[i]!.text));
  const turns = requests
    .reduce(offTheRecord, branch)
    .map((turn) => (wholeChat || (!seen.has(turn) && wasPaused(turn)) ? withheld(turn) : turn));
  return { turns: withRepliesWithheld(turns), wholeChat };
}
