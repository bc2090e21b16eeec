// The user's own prompts in a client. They enter by the same door as a chat's messages, without any reply.
import { refusalOverLimits } from '../../domain/chat-limits';
import { clientSite, clientTitle } from '../../domain/client-names';
import type { ClientRequestOf } from '../../domain/companion/client-requests';
import { saveBranch } from '../capture/branch';
import { receive } from '../capture/receive';
import type { Context } from '../context';
import { clientNamed } from '../state/clients';
import { blankChat } from '../state/scopes';
import { admit, workplaceOf } from './admit';
import { chatKeyIn } from './sessions';

export async function learn(context: Context, request: ClientRequestOf<'learn'>): Promise<void> {
  const { client, session, promptId, text } = request;
  // A hook offers every prompt, so while learning is off that is not worth a write.
  if (!clientNamed(await context.state(), client).grant?.learns || !text.trim()) return;
  await admit(context, 'learn', request);

  await context.change(async (change) => {
    const { state, now } = change;
    const workplace = workplaceOf(state, request, now);
    if (!workplace.grant.learns) return;
    const key = chatKeyIn(workplace, session);
    const scope = { owner: workplace.grant.owner, space: workplace.home };
    const stored = (await state.chats.get(key)) ?? blankChat(key, clientSite(client), scope);
    const prompt = { id: promptId, role: 'user', text, at: now } as const;
    const refusal = refusalOverLimits([...stored.turns, prompt]);
    if (refusal) throw refusal;
    await saveBranch(
      change,
      await receive(change, stored, { title: clientTitle(client), turns: [prompt], from: 'screen' }),
    );
  });
}
