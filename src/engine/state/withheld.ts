import type { Turn } from '../../domain/chat';

/** `wasPaused` means that the only reason is a pause of the whole browser. Any other reason overrides it. */
export function withheld(turn: Turn, wasPaused = false): Turn {
  if (turn.withheld && (wasPaused || !turn.wasPaused)) return turn;
  return { ...turn, text: '', fingerprint: '', aliases: undefined, withheld: true, wasPaused };
}

/** A reply often repeats the message, so it is withheld with the message. */
export function withRepliesWithheld(turns: Turn[]): Turn[] {
  let message: Turn | undefined;
  return turns.map((turn) => {
    if (turn.role === 'user') message = turn;
    return message?.withheld ? withheld(turn, message.wasPaused) : turn;
  });
}
