import type { SyncOutcome } from '../../../domain/protocol/sync';
import { TranslatedError } from '../../refusals';
import { syncWording } from './wording';

/** Turns a sync problem into a rejection, so that dialogs and toasts show it like any other error. */
export async function throwIfProblem<Value>(asked: Promise<SyncOutcome<Value>>): Promise<Value> {
  const outcome = await asked;
  if (outcome.problem) throw new TranslatedError(syncWording.value.problems[outcome.problem]);
  return outcome;
}
