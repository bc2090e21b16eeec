import type { UseCases } from '../context';
import { linkAccounts, nameAccount, unlinkAccount } from './accounts';
import { eraseScope } from './erase';
import { changeSpace, countByScope } from './spaces';

export const spacesHandlers = {
  countByScope,
  nameAccount,
  linkAccounts,
  unlinkAccount,
  changeSpace,
  eraseScope,
} satisfies UseCases;
