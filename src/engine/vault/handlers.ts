import type { UseCases } from '../context';
import { changePassphrase } from './passphrase';

export const vaultHandlers = {
  lock: (context) => context.reset((store) => store.lock()),
  unlock: (context, { passphrase }) => context.reset((store) => store.unlock(passphrase)),
  changePassphrase,
  stayUnlocked: async () => {},
  eraseEverything: (context) => context.reset((store) => store.erase()),
} satisfies UseCases;
