// Excerpts of past chats for a client. The user does not see them first, so the rules are stricter than on a page.
import { clientTitle } from '../../domain/client-names';
import type { ClientBlock, ClientRequestOf } from '../../domain/companion/client-requests';
import { Refusal } from '../../domain/refusal';
import { createMarker, excerptOf } from '../../text/excerpt';
import { isOnNeverList } from '../../text/never-list';
import { isSensitive } from '../../text/sensitive';
import { termsOf } from '../../text/terms';
import { isUnread } from '../capture/branch';
import type { Context } from '../context';
import { exchangesFor, excerptsOf } from '../recalling/excerpts';
import type { State } from '../state/state';
import { authorise, clientAccessOf, type ClientAccess } from './authorise';
import { clientTarget } from './recall-target';
import { checkSending, deliver } from './deliver';

const MAX_EXCERPTS = 4;
const LABELLED_CHARACTERS = 280;

function checkSearching(state: State, { client, grant }: ClientAccess): void {
  checkSending(state);
  if (!grant.searchesChats)
    throw new Refusal('not-allowed', `The user has not allowed ${clientTitle(client.name)} to search past chats.`);
  if (state.profile.settings.mode === 'ask')
    throw new Refusal(
      'not-allowed',
      'The user has set Keepsake to ask before sending, so past chats cannot be shared.',
    );
}

export async function searchChatsForClient(
  context: Context,
  request: ClientRequestOf<'searchChats'>,
): Promise<ClientBlock> {
  const { query } = request;
  const admitted = await authorise(context, 'searchChats', request);
  const before = await context.state();
  checkSearching(before, admitted);
  const tombstoneVersion = before.tombstones.version;
  const found = await exchangesFor(context, clientTarget(before, admitted, context.clock()), { query });
  // Skip unread turns, because the reader may still find that they are off the record.
  const exchanges = found.filter(({ turns }) => !turns.some((turn) => isUnread(turn, before.profile.reader)));
  const excerpts = excerptsOf(exchanges, query);
  // Label only the user's message. Given a whole exchange, the model labels most of them as sensitive.
  const marksIn = createMarker(termsOf(query));
  const texts = exchanges.map(
    ({ turns: [first] }) => excerptOf(first!.text, marksIn(first!.text), LABELLED_CHARACTERS).text,
  );
  const labels = texts.length > 0 ? await context.model.embed(texts, 'live') : [];

  return context.change((change) => {
    const { state, now } = change;
    const access = clientAccessOf(state, request, now);
    checkSearching(state, access);
    if (state !== before || state.tombstones.version !== tombstoneVersion)
      throw new Refusal('not-allowed', 'The chats changed during the search. Try again.');
    const target = clientTarget(state, access, now);
    const items = excerpts.filter(
      ({ text }, i) =>
        target.mayQuote(exchanges[i]!) &&
        !isSensitive(text, labels[i]) &&
        !isOnNeverList(text, state.profile.settings, labels[i]) &&
        // A reply may repeat a restricted memory that it received in a block.
        !state.graph.memories.repeatsRestricted(text, ''),
    );
    return deliver(change, access, { items: items.slice(0, MAX_EXCERPTS), message: query });
  });
}
