import type { Handlers } from '../../domain/protocol';
import type { ForgettingReplies } from '../../domain/protocol/forgetting';
import type { Context } from '../context';
import { forgetLastHour } from './erase';
import { findTraces, forgetWords } from './traces';

export const forgettingHandlers = (context: Context): Pick<Handlers, keyof ForgettingReplies> => ({
  forgetLastHour: () => context.forgetting(forgetLastHour),
  findTraces: (request) => findTraces(context, request),
  forgetWords: (request) => context.forgetting((change) => forgetWords(change, request)),
});
