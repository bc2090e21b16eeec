import type { Handlers } from '../../domain/protocol';
import type { LockReplies } from '../../domain/protocol/lock';
import type { PageState } from '../../domain/protocol/page';
import { isRefusal, Refusal } from '../../domain/refusal';
import type { Context } from '../context';

/** The settings are sealed too, so a chat page is told only to stand by. Unlike a pause, it leaves no gap in the chat. */
export const LOCKED_PAGE: PageState = {
  consented: true,
  mode: 'off',
  language: 'auto',
  pausedUntil: 0,
  remembering: false,
  recalling: false,
};

/** For what nobody is waiting to be refused. */
export const unlessLocked = <Value>(work: Promise<Value>, instead: Value): Promise<Value> =>
  work.catch((error: unknown) => {
    if (isRefusal(error, 'locked')) return instead;
    throw error;
  });

export const lockHandlers = (context: Context): Pick<Handlers, keyof LockReplies> => ({
  lock: () => context.reset((store) => store.lock()),
  unlock: ({ passphrase }) => context.reset((store) => store.unlock(passphrase)),
  async changePassphrase({ current, next }) {
    // A locked store cannot be asked, and pages take its consent for granted.
    if (next !== undefined && !(await context.state()).profile.settings.consented)
      throw new Refusal('not-allowed', 'Keepsake has not been set up yet.');
    await context.reset((store) => store.changePassphrase(current, next));
  },
  stayUnlocked: async () => {},
});
