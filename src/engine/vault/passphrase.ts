import type { RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import type { Context } from '../context';

export async function changePassphrase(
  context: Context,
  { current, next }: RequestOf<'changePassphrase'>,
): Promise<void> {
  // A locked store cannot be asked, and pages take its consent for granted.
  if (next !== undefined && !(await context.state()).profile.settings.consented)
    throw new Refusal('not-set-up', 'Keepsake has not been set up yet.');
  await context.reset((store) => store.changePassphrase(current, next));
}
