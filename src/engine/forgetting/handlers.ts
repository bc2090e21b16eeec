import type { UseCases } from '../context';
import { forgetLastHour } from './erase';
import { removeChat } from './remove-chat';
import { findTraces, forgetWords } from './traces';

export const forgettingHandlers = {
  removeChat,
  findTraces,
  forgetLastHour: (context) => context.forgetting(forgetLastHour),
  forgetWords: (context, request) => context.forgetting((change) => forgetWords(change, request)),
} satisfies UseCases;
