import type { Handlers } from '../../domain/protocol';
import type { SpacesReplies } from '../../domain/protocol/spaces';
import type { Context } from '../context';
import { linkAccounts, nameAccount, unlinkAccount } from './accounts';
import { eraseScope } from './erase';
import { changeSpace, countByScope } from './spaces';

export const spacesHandlers = (context: Context): Pick<Handlers, keyof SpacesReplies> => ({
  countByScope: () => countByScope(context),
  nameAccount: (request) => nameAccount(context, request),
  linkAccounts: (request) => linkAccounts(context, request),
  unlinkAccount: (request) => unlinkAccount(context, request),
  changeSpace: (request) => changeSpace(context, request),
  eraseScope: (request) => eraseScope(context, request),
});
