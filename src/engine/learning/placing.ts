// What becomes of a claim that an import brought.
import type { Chat, Turn } from '../../domain/chat';
import type { Claim, StoredClaim } from '../../domain/claim';
import { PERSONAL, UNSORTED } from '../../domain/scope';
import { isWorkTopic, type Topic } from '../../domain/topic';
import { CONFIRM_AFTER } from '../../reconcile/ageing';

/** Talk of clients, budgets and deadlines gets these topics as often as that of work. */
const MAYBE_WORK: Topic[] = ['tax-legal', 'money', 'schedule', 'writing'];
/** These are about the user whatever is said beside them, and may be needed to keep her safe. */
const OF_THE_BODY: Topic[] = ['health', 'medicine', 'food', 'drink'];

type Said = Pick<Claim, 'kind' | 'context'> & { embedding: { topic: Topic } };

const isWork = ({ kind, embedding: { topic } }: Said): boolean =>
  kind === 'decision' || (kind === 'fact' && (isWorkTopic(topic) || MAYBE_WORK.includes(topic)));

/**
 * An export does not say which project a chat was in. Work and decisions could belong to one, and so could a fact in the
 * same message or a statement that leans on them. All those wait in Unsorted.
 */
export function spaceFor(chat: Chat, said: Said, inMessage: Said[], earlierInChat: Claim[]): string {
  if (!chat.unseen || chat.listed || chat.space !== UNSORTED || isWork(said)) return chat.space;
  if (OF_THE_BODY.includes(said.embedding.topic)) return PERSONAL;
  const isBesideWork = said.kind === 'fact' && inMessage.some(isWork);
  const leansOnWork = said.context && (inMessage.some(isWork) || earlierInChat.some(({ space }) => space === UNSORTED));
  return isBesideWork || leansOnWork ? UNSORTED : PERSONAL;
}

/** A standing instruction may go with every first message, so an old one must not start doing so unasked. */
export const isStaleInstruction = (turn: Turn, topic: Topic, now: number): boolean =>
  turn.importedBy !== undefined &&
  (topic === 'answer-style' || turn.listed === 'instructions') &&
  now - turn.at > CONFIRM_AFTER.preference;

/** A memory from one of our own exports comes back as it stood, and is not judged again. */
export function asExported({ line, importedBy }: Turn, stored: StoredClaim): StoredClaim {
  if (!line?.exported) return stored;
  const { held, standing, actions } = line.exported;
  const claim = { ...stored.claim, held, standing, reconciledIn: importedBy };
  return { ...stored, claim, actions: stored.actions.length > 0 ? stored.actions : actions };
}
