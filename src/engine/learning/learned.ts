// The "remembered" note on the page, and its Undo.
import type { Claim } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { Learned } from '../../domain/protocol/page';
import { Refusal } from '../../domain/refusal';
import { HOUR } from '../../domain/time';
import type { Context } from '../context';
import { undoSave } from '../removal/undo-save';
import { chatKeyOf, scopeOf } from '../state/scopes';
import { learnerOf } from './learner';

export async function learnedSince(context: Context, { place, since }: RequestOf<'learnedSince'>): Promise<Learned[]> {
  const chat = chatKeyOf(place) ?? '';
  await learnerOf(context).finish(chat);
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
