import { guessKind } from '../../distil/word-checks';
import { LIMITS } from '../../domain/limits';
import type { Learned, Place } from '../../domain/protocol/page';
import { withoutSecrets } from '../../text/secrets';
import { shorten } from '../../text/sentences';
import type { Context } from '../context';
import { scopeOf, transcriptAt } from '../state/scopes';
import { addMemory } from './edit';

/** Saves text selected in a chat page to that page's account and project. */
export async function rememberSelection(context: Context, place: Place, selection: string): Promise<Learned[]> {
  const state = await context.state();
  if (!state.profile.settings.consented) return [];
  const text = shorten(withoutSecrets(selection).trim(), LIMITS.memoryCharacters);
  const kind = guessKind(text);
  const { token } = await addMemory(context, {
    text,
    kind,
    ...scopeOf(place, (await transcriptAt(state, place))?.chat),
  });
  return [{ id: token, kind, text, pending: false }];
}
