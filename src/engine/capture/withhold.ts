import { plainRequestsIn, type MemoryRequest } from '../../distil/requests';
import type { Turn } from '../../domain/chat';
import { HOUR } from '../../domain/time';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { withheld, withRepliesWithheld } from '../state/withheld';

/** A message that contains only the request has nothing to hide. It is stored, so that the reader can process it. */
const hidesItsMessage = ({ type, reach, isAlone }: MemoryRequest): boolean =>
  type === 'do-not-save' && reach !== 'subject' && !isAlone;

/**
 * Empties turns sent during a pause, and messages that clearly ask not to be saved. Erasing anything more needs the
 * reader model.
 */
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
    // The site's JSON of a row that was already withheld is not a new request.
    if (stored[i]?.withheld) return withheld(turn);
    if (requests.some(({ reach }) => reach !== 'this-message'))
      state.requestNotices.unread.push({ chat: chat.key, turn: turn.id, text: turn.text });
    else if (now - turn.at < HOUR)
      state.requestNotices.add(chat.key, { type: 'done', reach: 'this-message', texts: [] });
    return withheld(turn);
  });
  return withRepliesWithheld(turns);
}
