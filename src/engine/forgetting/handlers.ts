import type { UseCases } from '../context';
import { forgetLastHour } from './erase';
import { removeChat } from './remove-chat';
import { previewRetention } from './retention';
import { findTraces, forgetWords } from './traces';

export const forgettingHandlers = {
  removeChat,
  findTraces,
  previewRetention,
  forgetLastHour: (context) => context.forgetting(forgetLastHour),
  forgetWords: (context, request) => context.forgetting((change) => forgetWords(change, request)),
} satisfies UseCases;
