import type { UseCases } from '../context';
import { changeSettings, greet, switchChat } from './switches';

export const settingsHandlers = { greet, changeSettings, switchChat } satisfies UseCases;
