import type { Memory } from '../../domain/memory';
import { RecallTarget, type Reach } from '../recalling/recall-target';
import type { Transcript } from '../state/chats';
import { answerOn, needsApproval, scopesGranted } from '../state/clients';
import type { State } from '../state/state';
import type { Workplace } from './admit';

/** Whether a memory within a client's reach must still be kept from it. */
export function isWithheld(state: State, { client, folder }: Workplace, memory: Memory): boolean {
  // Until the model has read a typed memory, nobody knows whether it is sensitive.
  if (!memory.topic) return true;
  if (memory.proposedBy && memory.space !== folder) return true;
  if (memory.claims.some(({ id }) => client.toForget.includes(id))) return true;
  return needsApproval(state, memory) && answerOn(client, memory) !== 'approved';
}

export interface Session extends Pick<Reach, 'sent'> {
  /** Its prompts, if they are learned from. */
  transcript?: Transcript;
}

/** `alsoLets` shows what would go if the user approved more. Nothing that is chosen with it may be sent. */
export function clientTarget(
  state: State,
  workplace: Workplace,
  now: number,
  { sent, transcript }: Session = { sent: [] },
  alsoLets?: (memory: Memory) => boolean,
): RecallTarget {
  const { grant, folder, home } = workplace;
  return new RecallTarget(state, { owner: grant.owner, space: home }, now, transcript, {
    scopes: scopesGranted(state.profile, grant, [folder, home]),
    sent,
    withholds: (memory) => isWithheld(state, workplace, memory) && !alsoLets?.(memory),
  });
}
