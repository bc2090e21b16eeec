// Words of a past chat that go with a message, as an excerpt or a note.
import type { Chat, Turn } from '../../domain/chat';
import { waitsForUser, type Memory } from '../../domain/memory';
import { isOnNeverList } from '../../text/never-list';
import { arePooled } from '../state/scopes';
import type { State } from '../state/state';
import { tombstonesOn } from '../state/tombstones';

interface Quotation {
  text: string;
  /** Those that its words taught. */
  claims: string[];
  /** The chat and the project that it would go to, if they are known. */
  places?: (string | undefined)[];
  /** Further memories that may not go there. */
  withholds?: (memory: Memory) => boolean;
}

/** Words may not go when they are on the never-list, or a memory that they taught was moved, restricted or waits for the user. */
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
          arePooled(profile, memory, chat),
      )
  );
}

/** Some of it was forgotten or undone. It is then quoted nowhere, and nor is the reply, which repeats it. */
export const isTakenBack = (state: State, turn: Turn): boolean => tombstonesOn(state, turn).length > 0;
