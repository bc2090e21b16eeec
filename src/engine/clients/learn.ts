// Learns from the user's prompts in a client. They are stored like a chat's messages, without replies.
import { chatLimitError } from '../../domain/chat-limits';
import { clientSite, clientTitle } from '../../domain/client-names';
import type { ClientRequestOf } from '../../domain/companion/client-requests';
import { saveBranch } from '../capture/branch';
import { prepareTranscript } from '../capture/receive';
import type { Context } from '../context';
import { clientNamed } from '../state/clients';
import { blankChat } from '../state/scopes';
import { authorise, clientAccessOf } from './authorise';
import { sessionChatKey } from './sessions';

export async function learnFromPrompt(context: Context, request: ClientRequestOf<'learn'>): Promise<void> {
  const { client, session, promptId, text } = request;
  // The hook sends every prompt. While learning is off, return before writing anything.
  if (!clientNamed(await context.state(), client).grant?.learns || !text.trim()) return;
  await authorise(context, 'learn', request);

  await context.change(async (change) => {
    const { state, now } = change;
    const access = clientAccessOf(state, request, now);
    if (!access.grant.learns) return;
    const key = sessionChatKey(access, session);
    const scope = { owner: access.grant.owner, space: access.home };
    const stored = (await state.chats.get(key)) ?? blankChat(key, clientSite(client), scope);
    const prompt = { id: promptId, role: 'user', text, at: now } as const;
    const refusal = chatLimitError([...stored.turns, prompt]);
    if (refusal) throw refusal;
    await saveBranch(
      change,
      await prepareTranscript(change, stored, { title: clientTitle(client), turns: [prompt], from: 'screen' }),
    );
  });
}
