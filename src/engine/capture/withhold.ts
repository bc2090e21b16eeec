import { plainRequestsIn, type Request } from '../../distil/requests';
import type { Turn } from '../../domain/chat';
import { HOUR } from '../../domain/time';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { withheld, withRepliesWithheld } from '../state/withheld';

/** A message that is nothing but the request has nothing to hide, and is stored for the reader. */
const hidesItsMessage = ({ type, reach, isAlone }: Request): boolean =>
  type === 'do-not-save' && reach !== 'subject' && !isAlone;

/** Empties what was said in a pause, and each message that plainly asks not to be saved. A rule may do no more. */
export function withhold(
  { state, now }: Change,
  { chat, turns: stored }: Transcript,
  branch: Turn[],
  emptiedByPause: (turn: Turn) => Turn | undefined,
): Turn[] {
  const seen = new Set(stored);
  const turns = branch.map((turn, i) => {
    if (seen.has(turn)) return turn;
    const emptied = emptiedByPause(turn);
    if (emptied) return emptied;
    const requests = turn.role === 'user' ? plainRequestsIn(turn.text).filter(hidesItsMessage) : [];
    if (requests.length === 0) return turn;
    // The site's record of a row that was read from the page is no new request.
    if (stored[i]?.withheld) return withheld(turn);
    if (requests.some(({ reach }) => reach !== 'this-message'))
      state.requestNotes.unread.push({ chat: chat.key, turn: turn.id, text: turn.text });
    else if (now - turn.at < HOUR) state.requestNotes.add(chat.key, { type: 'done', reach: 'this-message', texts: [] });
    return withheld(turn);
  });
  return withRepliesWithheld(turns);
}
