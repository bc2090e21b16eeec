import type { Turn } from '../../domain/chat';

export const withheld = (turn: Turn): Turn =>
  turn.withheld ? turn : { ...turn, text: '', fingerprint: '', aliases: undefined, withheld: true };

/** A reply repeats what it answers. */
export function withRepliesWithheld(turns: Turn[]): Turn[] {
  let isWithheld = false;
  return turns.map((turn) => {
    if (turn.role === 'user') isWithheld = Boolean(turn.withheld);
    return isWithheld ? withheld(turn) : turn;
  });
}
