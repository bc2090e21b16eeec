import type { Memory } from '../../domain/memory';
import { RecallTarget, type TargetAccess } from '../recalling/recall-target';
import type { Transcript } from '../state/chats';
import { approvalOf, needsApproval, scopesGranted } from '../state/clients';
import type { State } from '../state/state';
import type { ClientAccess } from './authorise';

/** Whether a memory in a space that the client may read must still be hidden from it. */
export function isHiddenFromClient(state: State, { client, folder }: ClientAccess, memory: Memory): boolean {
  // Until the model has labelled a typed memory, we do not know whether it is sensitive.
  if (!memory.topic) return true;
  if (memory.proposedBy && memory.space !== folder) return true;
  if (memory.claims.some(({ id }) => client.toForget.includes(id))) return true;
  return needsApproval(state, memory) && approvalOf(client, memory) !== 'approved';
}

export interface Session extends Pick<TargetAccess, 'sent'> {
  /** The session's prompts, if learning is on. */
  transcript?: Transcript;
}

/** `assumeApproved` shows what would be sent if the user approved more. Never send what was chosen with it. */
export function clientTarget(
  state: State,
  access: ClientAccess,
  now: number,
  { sent, transcript }: Session = { sent: [] },
  assumeApproved?: (memory: Memory) => boolean,
): RecallTarget {
  const { grant, folder, home } = access;
  return new RecallTarget(state, { owner: grant.owner, space: home }, now, transcript, {
    scopes: scopesGranted(state.profile, grant, [folder, home]),
    sent,
    withholds: (memory) => isHiddenFromClient(state, access, memory) && !assumeApproved?.(memory),
  });
}
