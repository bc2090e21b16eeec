import type { UseCases } from '../context';
import { learnedSince, stillLearned, undoLearned } from './learned';
import { retryParked } from './learner';

export const learningHandlers = { learnedSince, stillLearned, undoLearned, retryParked } satisfies UseCases;
