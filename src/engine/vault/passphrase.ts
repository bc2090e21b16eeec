import type { RequestOf } from '../../domain/protocol';
import { checkConsent } from '../../domain/settings';
import type { Context } from '../context';

export async function changePassphrase(
  context: Context,
  { current, next }: RequestOf<'changePassphrase'>,
): Promise<void> {
  // A locked store's settings cannot be read, so pages assume consent. A passphrase therefore needs consent first.
  if (next !== undefined) checkConsent((await context.state()).profile.settings);
  await context.reset((store) => store.changePassphrase(current, next));
}
