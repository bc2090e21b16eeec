import type { UseCases } from '../context';
import { chatDetail, indexStatus, listChats, readTurns, searchChats } from './browse';

export const historyHandlers = { searchChats, listChats, chatDetail, readTurns, indexStatus } satisfies UseCases;
