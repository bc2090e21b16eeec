// An agent's requests to remember or forget. Neither changes the user's own memories.
import { guessKind } from '../../distil/word-checks';
import { labelsOf, STATED } from '../../domain/claim';
import type { ClientReplies, ClientRequestOf } from '../../domain/companion/client-requests';
import { CLIENT_LIMITS } from '../../domain/companion/limits';
import { Refusal } from '../../domain/refusal';
import { quantise } from '../../search/vectors';
import { splitBlock } from '../../text/block';
import { foldedLetters } from '../../text/letters';
import { isOnNeverList } from '../../text/never-list';
import { isSensitive } from '../../text/sensitive';
import type { Context } from '../context';
import { askUserToForget } from '../learning/requests/from-clients';
import { checkRoomToAdd, checkMemoryText } from '../library/edit';
import { clientMemoryGroupsOf } from '../state/clients';
import { authorise, clientAccessOf } from './authorise';
import { clientTarget } from './recall-target';

export async function remember(
  context: Context,
  request: ClientRequestOf<'remember'>,
): Promise<ClientReplies['remember']> {
  const text = splitBlock(request.text).typed;
  await authorise(context, 'remember', request);
  if (!text) throw new Refusal('bad-request', 'That is a block of memories, which Keepsake has already.');
  checkMemoryText(text);
  const embedding = (await context.model.embed([text], 'live'))[0]!;

  return context.change(({ state, now }) => {
    const { graph, profile } = state;
    const access = clientAccessOf(state, request, now);
    const { client, grant, folder } = access;
    if (isOnNeverList(text, profile.settings, embedding))
      throw new Refusal('not-allowed', 'The user’s settings do not let Keepsake remember this.');

    const letters = foldedLetters(text);
    const existing = graph.memories.newestFirst.find(
      (memory) => memory.space === folder && memory.claims[0]!.agent && foldedLetters(memory.text) === letters,
    );
    const id = existing?.id ?? crypto.randomUUID();
    if (!existing) {
      checkRoomToAdd(state);
      if (clientMemoryGroupsOf(state, client, now).proposed.length >= CLIENT_LIMITS.questions) {
        throw new Refusal(
          'too-many-memories',
          `${CLIENT_LIMITS.questions} notes already wait for the user, on the Companion page of Keepsake's library.`,
        );
      }
      const held = (profile.settings.sensitive === 'ask' && isSensitive(text, embedding)) || undefined;
      const scope = { owner: grant.owner, space: folder };
      const claim = { ...scope, id, text, kind: guessKind(text), confidence: STATED, at: now, held };
      graph.add(
        { claim: { ...claim, agent: client.name }, actions: [], ...labelsOf(embedding) },
        quantise(embedding.vector),
      );
    }
    return { outcome: clientTarget(state, access, now).shouldGet(graph.memories.get(id)) ? 'usable' : 'waiting' };
  });
}

export async function askToForget(context: Context, request: ClientRequestOf<'askToForget'>): Promise<void> {
  const { client, subject } = request;
  await authorise(context, 'askToForget', request);
  const embedding = (await context.model.embed([subject], 'live'))[0]!;
  await context.change((change) => {
    const { folder, home } = clientAccessOf(change.state, request, change.now);
    askUserToForget(change, { client, homes: [folder, home] }, { subject, isWide: false }, embedding);
  });
}
