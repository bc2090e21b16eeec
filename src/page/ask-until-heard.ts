import { Refusal } from '../domain/refusal';
import { ask } from '../platform/ask';
import { sleep } from './wait';

const PAUSES_MS = [500, 1500, 4000];

/** `ask`, for requests that must outlive a restart of the background, during which messages are lost. */
export const askUntilHeard: typeof ask = async (type, request) => {
  for (const pause of PAUSES_MS) {
    try {
      return await ask(type, request);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await sleep(pause);
    }
  }
  return ask(type, request);
};
