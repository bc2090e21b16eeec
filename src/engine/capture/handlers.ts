import type { UseCases } from '../context';
import { capture } from './capture';

export const captureHandlers = { capture } satisfies UseCases;
