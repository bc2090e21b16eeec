import type { ClientReplies, ClientRequestOf, ClientRequestType } from '../../domain/companion/client-requests';
import type { Context, UseCases } from '../context';
import { status } from './authorise';
import { learnFromPrompt } from './learn';
import { allowClient, approveForClient, keepDespiteClient, listClients, removeClient, turnAwayClient } from './manage';
import { askToForget, remember } from './proposals';
import { profileForClient, recallForClient } from './recall';
import { searchChatsForClient } from './search-chats';
import { resetSession } from './sessions';

export const clientsHandlers = {
  listClients,
  allowClient,
  turnAwayClient,
  removeClient,
  approveForClient,
  keepDespiteClient,
} satisfies UseCases;

/** The only use cases that a client can call. */
export const clientUseCases: {
  [Type in ClientRequestType]: (context: Context, request: ClientRequestOf<Type>) => Promise<ClientReplies[Type]>;
} = {
  status,
  recall: recallForClient,
  resetSession,
  profile: profileForClient,
  searchChats: searchChatsForClient,
  remember,
  askToForget,
  learn: learnFromPrompt,
};
