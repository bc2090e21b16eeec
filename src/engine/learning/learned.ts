// The "remembered" note on the page, and its Undo.
import { guessKind } from '../../distil/wording';
import { LIMITS } from '../../domain/limits';
import type { Claim } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { Learned, Place } from '../../domain/protocol/page';
import { Refusal } from '../../domain/refusal';
import { HOUR } from '../../domain/time';
import { withoutSecrets } from '../../text/secrets';
import { shorten } from '../../text/sentences';
import type { Context } from '../context';
import { addMemory } from '../library/edit';
import { undoSave } from '../library/undo';
import { chatKeyOf, scopeOf, transcriptAt } from '../scopes';
import type { Learner } from './learner';

export async function learnedSince(
  context: Context,
  learner: Learner,
  { place, since }: RequestOf<'learnedSince'>,
): Promise<Learned[]> {
  const chat = chatKeyOf(place) ?? '';
  await learner.finish(chat);
  const { ledger } = await context.state();
  return ledger.fromChat(chat).flatMap(({ claim }) => {
    const memory = ledger.memories.find(claim.id);
    // Saying a known thing again is no news.
    if (claim.at < since || memory?.lead !== claim.id || memory.status === 'superseded') return [];
    const replacedText = ledger.memories.historyOf(memory)[0]?.text;
    return { id: claim.id, kind: claim.kind, text: claim.text, pending: memory.status === 'pending', replacedText };
  });
}

export function undoLearned(context: Context, { place, id }: RequestOf<'undoLearned'>): Promise<void> {
  return context.change((change) => {
    const entry = change.state.ledger.shelf.get(id);
    // A selection remembered from the context menu has no source, and its note is shown just the same.
    const isFromHere = ({ source, owner, at }: Claim): boolean =>
      source ? source.chat === chatKeyOf(place) : owner === scopeOf(place).owner && change.now - at < HOUR;
    if (!entry || !isFromHere(entry.claim)) throw new Refusal('not-found', 'This chat taught no such memory.');
    return undoSave(change, [entry]);
  });
}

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
