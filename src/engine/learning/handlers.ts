import type { UseCases } from '../context';
import { learnedSince, stillLearned, undoLearned, updateFromLearned } from './learned';
import { retryParked } from './learner';

export const learningHandlers = {
  learnedSince,
  stillLearned,
  undoLearned,
  updateFromLearned,
  retryParked,
} satisfies UseCases;
