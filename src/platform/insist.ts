import { retry } from 'es-toolkit';
import type { Ask } from '../domain/protocol';
import { Refusal } from '../domain/refusal';
import { ask } from './ask';

/** `ask`, for requests that may be made twice. The background may be stopped at any moment, and asking again wakes it. */
export const insist: Ask = (type, request) =>
  retry(() => ask(type, request), { retries: 5, delay: 500, shouldRetry: (error) => !(error instanceof Refusal) });
