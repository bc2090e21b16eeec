// The "remembered" note on the page, and its Undo.
import type { Claim } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { Learned, Place } from '../../domain/protocol/page';
import { Refusal } from '../../domain/refusal';
import { HOUR } from '../../domain/time';
import type { Context } from '../context';
import { undoSave } from '../removal/undo-save';
import { chatKeyOf, scopeOf } from '../state/scopes';
import type { State } from '../state/state';
import { learnerOf } from './learner';

/** Nothing for a claim that says a known thing again, or that is no longer in force. */
function noteFor({ ledger }: State, { id, kind, text }: Claim): Learned[] {
  const memory = ledger.memories.find(id);
  if (memory?.lead !== id || (memory.status !== 'active' && memory.status !== 'pending')) return [];
  const replacedText = ledger.memories.historyOf(memory)[0]?.text;
  return [{ id, kind, text, pending: memory.status === 'pending', replacedText }];
}

/** A selection remembered from the context menu has no source, and its note is shown just the same. */
const isFrom = (place: Place, { source, owner, at }: Claim, now: number): boolean =>
  source ? source.chat === chatKeyOf(place) : owner === scopeOf(place).owner && now - at < HOUR;

export async function learnedSince(context: Context, { place, since }: RequestOf<'learnedSince'>): Promise<Learned[]> {
  const chat = chatKeyOf(place) ?? '';
  await learnerOf(context).finish(chat);
  const state = await context.state();
  return state.ledger.fromChat(chat).flatMap(({ claim }) => (claim.at < since ? [] : noteFor(state, claim)));
}

export async function stillLearned(context: Context, { place, id }: RequestOf<'stillLearned'>): Promise<Learned[]> {
  const state = await context.state();
  const claim = state.ledger.shelf.get(id)?.claim;
  return claim && isFrom(place, claim, context.clock()) ? noteFor(state, claim) : [];
}

export function undoLearned(context: Context, { place, id }: RequestOf<'undoLearned'>): Promise<void> {
  return context.change((change) => {
    const entry = change.state.ledger.shelf.get(id);
    if (!entry || !isFrom(place, entry.claim, change.now))
      throw new Refusal('not-found', 'This chat taught no such memory.');
    return undoSave(change, [entry]);
  });
}
