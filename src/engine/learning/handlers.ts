import type { UseCases } from '../context';
import { learnedSince, undoLearned } from './learned';
import { retryParked } from './learner';

export const learningHandlers = { learnedSince, undoLearned, retryParked } satisfies UseCases;
