import type { UseCases } from '../context';
import { approveLearned, learnedSince, stillLearned, undoLearned, updateFromLearned } from './learned';
import { retryParked } from './learner';
import { answerRequest, forgottenBy, takeRequestNotes, undoRequest } from './requests/answers';

export const learningHandlers = {
  learnedSince,
  stillLearned,
  undoLearned,
  approveLearned,
  updateFromLearned,
  retryParked,
  takeRequestNotes,
  answerRequest,
  undoRequest,
  forgottenBy,
} satisfies UseCases;
