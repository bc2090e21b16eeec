// Memories for a client: for a message, for a subject, or about the user.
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
import { answerOn, mattersOf, needsApproval, saveClient } from '../state/clients';
import { admit, workplaceOf, type Workplace } from './admit';
import { clientTarget, isWithheld, type Session } from './recall-target';
import { checkSending, deliver } from './deliver';
import { chatKeyIn, sentToSession } from './sessions';

/** A tool can wait for the model to load. */
const TOOL_PATIENCE_MS = 20_000;

/** Chooses what may go. What would have gone with the user's approval is put to her. */
function chooseAndAsk(
  change: Change,
  workplace: Workplace,
  session: Session,
  choose: (target: RecallTarget) => RecallItem[],
): RecallItem[] {
  const { state, now } = change;
  const { client } = workplace;
  const mayAsk = (memory: Memory): boolean =>
    Boolean(memory.topic) &&
    needsApproval(state, memory) &&
    !['approved', 'declined'].includes(answerOn(client, memory) ?? '');
  const wanted = choose(clientTarget(state, workplace, now, session, mayAsk))
    .map(({ id }) => state.graph.memories.get(id))
    .filter((memory) => isWithheld(state, workplace, memory) && !answerOn(client, memory))
    .slice(0, Math.max(0, CLIENT_LIMITS.questions - mattersOf(state, client, now).waiting.length));
  if (wanted.length > 0) {
    const waiting = wanted.map(({ lead }) => [lead, { answer: 'waiting', at: now }] as const);
    saveClient(change, { ...client, approvals: { ...client.approvals, ...Object.fromEntries(waiting) } });
  }
  return choose(clientTarget(state, workplace, now, session));
}

interface Asked extends Caller {
  message: string;
  patienceMs: number;
  session?: string;
  view?: View;
}

async function recallIn(context: Context, admitted: Workplace, asked: Asked): Promise<ClientBlock> {
  const { message, patienceMs, session, view } = asked;
  const before = await context.state();
  checkSending(before);
  const transcript = session ? await before.chats.get(chatKeyIn(admitted, session)) : undefined;
  const draft = await readDraft(context, message, transcript, patienceMs);

  return context.change((change) => {
    const { state, now } = change;
    const workplace = workplaceOf(state, asked, now);
    checkSending(state);
    const sent = session === undefined ? undefined : sentToSession(state, asked.client, session);
    const options = { view, isFirst: !view && !sent };
    const items = chooseAndAsk(
      change,
      workplace,
      { sent: sent ?? [], transcript },
      (target) => chooseFor(target, draft, options, now).items,
    );
    return deliver(change, workplace, { items, message, session });
  });
}

export async function recall(context: Context, request: ClientRequestOf<'recall'>): Promise<ClientBlock> {
  const started = performance.now();
  const workplace = await admit(context, 'recall', request);
  const message = splitBlock(request.message).typed;
  if (!message.trim() || mayBeRequest(message)) return { block: '' };
  const patienceMs = Math.max(0, request.patienceMs - (performance.now() - started));
  return recallIn(context, workplace, { ...request, message, patienceMs });
}

export async function profile(
  context: Context,
  { subject, ...caller }: ClientRequestOf<'profile'>,
): Promise<ClientBlock> {
  const workplace = await admit(context, 'profile', caller);
  const view = subject ? 'subject' : 'profile';
  return recallIn(context, workplace, { ...caller, message: subject ?? '', view, patienceMs: TOOL_PATIENCE_MS });
}
