import type { Outcome } from '../../../domain/protocol/sync';
import { Explained } from '../../refusals';
import { syncWording } from './wording';

/** Rejects with the problem, so that a dialog or a toast shows it like any refusal. */
export async function answered<Value>(asked: Promise<Outcome<Value>>): Promise<Value> {
  const outcome = await asked;
  if (outcome.problem) throw new Explained(syncWording.value.problems[outcome.problem]);
  return outcome;
}
