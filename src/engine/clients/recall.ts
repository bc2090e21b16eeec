// Recalls memories for a client: for a message, for a subject, or about the user.
import { mayBeRequest } from '../../distil/requests';
import type { Caller, ClientBlock, ClientRequestOf } from '../../domain/companion/client-requests';
import { CLIENT_LIMITS } from '../../domain/companion/limits';
import type { Memory } from '../../domain/memory';
import type { View } from '../../domain/model';
import type { RecallItem } from '../../domain/recall';
import { splitBlock } from '../../text/block';
import type { Context } from '../context';
import type { RecallTarget } from '../recalling/recall-target';
import { chooseFor, readDraft } from '../recalling/recall';
import type { Change } from '../state/change';
import { approvalOf, clientMemoryGroupsOf, needsApproval, saveClient } from '../state/clients';
import { authorise, clientAccessOf, type ClientAccess } from './authorise';
import { clientTarget, isHiddenFromClient, type Session } from './recall-target';
import { checkSending, deliver } from './deliver';
import { sessionChatKey, sentToSession } from './sessions';

/** A tool call can wait for the model to load. */
const TOOL_PATIENCE_MS = 20_000;

/** Chooses what may be sent, and asks the user about memories that would have been sent with approval. */
function chooseAndAsk(
  change: Change,
  access: ClientAccess,
  session: Session,
  choose: (target: RecallTarget) => RecallItem[],
): RecallItem[] {
  const { state, now } = change;
  const { client } = access;
  const mayAsk = (memory: Memory): boolean =>
    Boolean(memory.topic) &&
    needsApproval(state, memory) &&
    !['approved', 'declined'].includes(approvalOf(client, memory) ?? '');
  const wanted = choose(clientTarget(state, access, now, session, mayAsk))
    .map(({ id }) => state.graph.memories.get(id))
    .filter((memory) => isHiddenFromClient(state, access, memory) && !approvalOf(client, memory))
    .slice(0, Math.max(0, CLIENT_LIMITS.questions - clientMemoryGroupsOf(state, client, now).waiting.length));
  if (wanted.length > 0) {
    const waiting = wanted.map(({ lead }) => [lead, { answer: 'waiting', at: now }] as const);
    saveClient(change, { ...client, approvals: { ...client.approvals, ...Object.fromEntries(waiting) } });
  }
  return choose(clientTarget(state, access, now, session));
}

interface ClientRecall extends Caller {
  message: string;
  patienceMs: number;
  session?: string;
  view?: View;
}

async function recallIn(context: Context, admitted: ClientAccess, request: ClientRecall): Promise<ClientBlock> {
  const { message, patienceMs, session, view } = request;
  const before = await context.state();
  checkSending(before);
  const transcript = session ? await before.chats.get(sessionChatKey(admitted, session)) : undefined;
  const draft = await readDraft(context, message, transcript, patienceMs);

  return context.change((change) => {
    const { state, now } = change;
    const access = clientAccessOf(state, request, now);
    checkSending(state);
    const sent = session === undefined ? undefined : sentToSession(state, request.client, session);
    const options = { view, isFirst: !view && !sent };
    const items = chooseAndAsk(
      change,
      access,
      { sent: sent ?? [], transcript },
      (target) => chooseFor(target, draft, options, now).items,
    );
    return deliver(change, access, { items, message, session });
  });
}

export async function recallForClient(context: Context, request: ClientRequestOf<'recall'>): Promise<ClientBlock> {
  const started = performance.now();
  const access = await authorise(context, 'recall', request);
  const message = splitBlock(request.message).typed;
  if (!message.trim() || mayBeRequest(message)) return { block: '' };
  const patienceMs = Math.max(0, request.patienceMs - (performance.now() - started));
  return recallIn(context, access, { ...request, message, patienceMs });
}

export async function profileForClient(
  context: Context,
  { subject, ...caller }: ClientRequestOf<'profile'>,
): Promise<ClientBlock> {
  const access = await authorise(context, 'profile', caller);
  const view = subject ? 'subject' : 'profile';
  return recallIn(context, access, { ...caller, message: subject ?? '', view, patienceMs: TOOL_PATIENCE_MS });
}
