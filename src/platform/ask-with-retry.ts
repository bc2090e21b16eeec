import { retry } from 'es-toolkit';
import type { Ask } from '../domain/protocol';
import { Refusal } from '../domain/refusal';
import { ask } from './ask';

const PAUSES_MS = [500, 1500, 4000];

/** `ask` with retries, for requests that are safe to repeat. The background may stop at any moment, and a retry wakes it. */
export const askWithRetry: Ask = (type, request) =>
  retry(() => ask(type, request), {
    retries: PAUSES_MS.length,
    delay: (attempt) => PAUSES_MS[attempt]!,
    shouldRetry: (error) => !(error instanceof Refusal),
  });
