// Rules for sending text from a past chat with a message, as an excerpt or a chat note.
import type { Chat, Turn } from '../../domain/chat';
import { waitsForUser, type Memory } from '../../domain/memory';
import { isOnNeverList } from '../../text/never-list';
import { mayMergeScopes } from '../state/scopes';
import type { State } from '../state/state';
import { tombstonesOn } from '../state/tombstones';

interface Quotation {
  text: string;
  /** The ids of the claims that were learned from the text. */
  claims: string[];
  /** The chat and the project that it would be sent to, if they are known. */
  places?: (string | undefined)[];
  /** Tells which other memories may not be sent there. */
  withholds?: (memory: Memory) => boolean;
}

/** Text may not be sent if it is on the never-list, or if a memory from it was moved, is restricted or is pending. */
export function mayBeQuoted(
  { graph, profile }: State,
  chat: Chat,
  { text, claims, places = [], withholds }: Quotation,
): boolean {
  const { memories } = graph;
  return (
    !isOnNeverList(text, profile.settings) &&
    claims
      .flatMap((id) => memories.find(id) ?? [])
      .flatMap((memory) => [memory, memories.currentVersionOf(memory)])
      .every(
        (memory) =>
          memory.sending !== 'never' &&
          !waitsForUser(memory) &&
          !withholds?.(memory) &&
          !memory.barredFrom.some((place) => places.includes(place)) &&
          mayMergeScopes(profile, memory, chat),
      )
  );
}

/** Part of the turn was forgotten or undone. Then neither the turn nor its reply, which may repeat it, is ever quoted. */
export const hasTombstones = (state: State, turn: Turn): boolean => tombstonesOn(state, turn).length > 0;
