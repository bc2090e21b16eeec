// Decides the space of an imported claim, and whether it needs the user's consent.
import type { Chat, Turn } from '../../domain/chat';
import type { Claim, StoredClaim } from '../../domain/claim';
import { PERSONAL, UNSORTED } from '../../domain/scope';
import { isWorkTopic, type Topic } from '../../domain/topic';
import { CONFIRM_AFTER } from '../../reconcile/ageing';

/** Claims about clients, budgets and deadlines often get these topics instead of a work topic. */
const MAYBE_WORK: Topic[] = ['tax-legal', 'money', 'schedule', 'writing'];
/** These topics are always personal, and may matter for the user's safety. */
const ALWAYS_PERSONAL: Topic[] = ['health', 'medicine', 'food', 'drink'];

type DraftWithTopic = Pick<Claim, 'kind' | 'context'> & { embedding: { topic: Topic } };

const isWork = ({ kind, embedding: { topic } }: DraftWithTopic): boolean =>
  kind === 'decision' || (kind === 'fact' && (isWorkTopic(topic) || MAYBE_WORK.includes(topic)));

/**
 * An export does not say which project a chat was in. Work facts and decisions could belong to a project. So could a
 * fact in the same message, or a claim whose context quotes them. All of these go to Unsorted.
 */
export function spaceFor(
  chat: Chat,
  draft: DraftWithTopic,
  inMessage: DraftWithTopic[],
  earlierInChat: Claim[],
): string {
  if (!chat.unseen || chat.listed || chat.space !== UNSORTED || isWork(draft)) return chat.space;
  if (ALWAYS_PERSONAL.includes(draft.embedding.topic)) return PERSONAL;
  const isBesideWork = draft.kind === 'fact' && inMessage.some(isWork);
  const refersToWork =
    draft.context && (inMessage.some(isWork) || earlierInChat.some(({ space }) => space === UNSORTED));
  return isBesideWork || refersToWork ? UNSORTED : PERSONAL;
}

/** A standing instruction may go with every first message, so an old imported one needs consent first. */
export const isStaleInstruction = (turn: Turn, topic: Topic, now: number): boolean =>
  turn.importedBy !== undefined &&
  (topic === 'answer-style' || turn.listed === 'instructions') &&
  now - turn.at > CONFIRM_AFTER.preference;

/** A memory from one of our own exports gets its exported state back, and is not compared again. */
export function asExported({ line, importedBy }: Turn, stored: StoredClaim): StoredClaim {
  if (!line?.exported) return stored;
  const { held, standing, actions } = line.exported;
  const claim = { ...stored.claim, held, standing, reconciledIn: importedBy };
  return { ...stored, claim, actions: stored.actions.length > 0 ? stored.actions : actions };
}
