import type { Turn } from '../../domain/chat';

/** `wasPaused` says that the only reason is a pause of the whole browser. Any other reason overrules that one. */
export function withheld(turn: Turn, wasPaused = false): Turn {
  if (turn.withheld && (wasPaused || !turn.wasPaused)) return turn;
  return { ...turn, text: '', fingerprint: '', aliases: undefined, withheld: true, wasPaused };
}

/** A reply repeats what it answers. */
export function withRepliesWithheld(turns: Turn[]): Turn[] {
  let message: Turn | undefined;
  return turns.map((turn) => {
    if (turn.role === 'user') message = turn;
    return message?.withheld ? withheld(turn, message.wasPaused) : turn;
  });
}
