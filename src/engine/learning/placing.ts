// What becomes of a claim that an import brought.
import type { Chat, Turn } from '../../domain/chat';
import type { Entry, Kind } from '../../domain/claim';
import { PERSONAL, UNSORTED } from '../../domain/scope';
import { isWorkTopic, type Topic } from '../../domain/topic';
import { CONFIRM_AFTER } from '../../reconcile/ageing';

/** An export does not say which project a chat was in, and only decisions and work could belong to one. */
export function spaceFor(chat: Chat, kind: Kind, topic: Topic): string {
  const mayBeOfProject = kind === 'decision' || (kind === 'fact' && isWorkTopic(topic));
  return chat.unseen && !chat.listed && chat.space === UNSORTED && !mayBeOfProject ? PERSONAL : chat.space;
}

/** A standing instruction may go with every first message, so an old one must not start doing so unasked. */
export const isStaleInstruction = (turn: Turn, topic: Topic, now: number): boolean =>
  turn.importedBy !== undefined &&
  (topic === 'answer-style' || turn.listed === 'instructions') &&
  now - turn.at > CONFIRM_AFTER.preference;

/** A memory from one of our own exports comes back as it stood, and is not judged again. */
export function asExported({ line, importedBy }: Turn, entry: Entry): Entry {
  if (!line?.exported) return entry;
  const { held, standing, actions } = line.exported;
  const claim = { ...entry.claim, held, standing, reconciledIn: importedBy };
  return { ...entry, claim, actions: entry.actions.length > 0 ? entry.actions : actions };
}
