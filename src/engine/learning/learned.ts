// The "remembered" notice on the page, and its Undo.
import type { Action, Claim, StoredClaim } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { RequestOf } from '../../domain/protocol';
import type { Learned, Place } from '../../domain/protocol/page';
import { Refusal } from '../../domain/refusal';
import { HOUR } from '../../domain/time';
import type { Context } from '../context';
import { undoSavedClaims } from '../removal/undo-save';
import type { Change } from '../state/change';
import { shownContext } from '../state/claim-context';
import { chatKeyOf, scopeOf } from '../state/scopes';
import type { State } from '../state/state';
import { learnerOf } from './learner';

const contradictedBy = ({ graph }: State, { conflicts }: Memory): Memory | undefined =>
  conflicts.map((id) => graph.memories.get(id)).find(({ handWritten }) => handWritten);

/** A claim gets no notice if it only repeats a memory, or if its memory is no longer in use. */
function noticeFor(state: State, { id, kind, text }: Claim): Learned[] {
  const { graph } = state;
  const memory = graph.memories.find(id);
  if (memory?.lead !== id || (memory.status !== 'active' && memory.status !== 'pending')) return [];
  const replacedText = graph.memories.historyOf(memory).find(({ mention }) => !mention)?.text;
  const [context, contradictedText] = [shownContext(state, memory), contradictedBy(state, memory)?.text];
  return [{ id, kind, text, context, pending: memory.status === 'pending', replacedText, contradictedText }];
}

/** A selection remembered from the context menu has no source, but it gets a notice too. */
const isFrom = (place: Place, { source, owner, at }: Claim, now: number): boolean =>
  source ? source.chat === chatKeyOf(place) : owner === scopeOf(place).owner && now - at < HOUR;

export async function learnedSince(context: Context, { place, since }: RequestOf<'learnedSince'>): Promise<Learned[]> {
  const chat = chatKeyOf(place) ?? '';
  await learnerOf(context).finish(chat);
  const state = await context.state();
  return state.graph.fromChat(chat).flatMap(({ claim }) => (claim.at < since ? [] : noticeFor(state, claim)));
}

export async function stillLearned(context: Context, { place, id }: RequestOf<'stillLearned'>): Promise<Learned[]> {
  const state = await context.state();
  const claim = state.graph.claimIndex.get(id)?.claim;
  return claim && isFrom(place, claim, context.clock()) ? noticeFor(state, claim) : [];
}

function claimFrom({ state, now }: Change, place: Place, id: string): StoredClaim {
  const stored = state.graph.claimIndex.get(id);
  if (!stored || !isFrom(place, stored.claim, now))
    throw new Refusal('not-found', 'That memory did not come from this chat.');
  return stored;
}

export const undoLearned = (context: Context, { place, id }: RequestOf<'undoLearned'>): Promise<void> =>
  context.change((change) => undoSavedClaims(change, [claimFrom(change, place, id)]));

const newActionFor = ({ now }: Change, { confirmedAt }: Memory): Pick<Action, 'id' | 'at'> => ({
  id: crypto.randomUUID(),
  at: Math.max(now, confirmedAt),
});

export function approveLearned(context: Context, { place, id }: RequestOf<'approveLearned'>): Promise<void> {
  return context.change((change) => {
    const { graph } = change.state;
    const memory = graph.memories.get(claimFrom(change, place, id).claim.id);
    if (memory.status === 'pending') graph.addAction(memory, { ...newActionFor(change, memory), type: 'approve' });
  });
}

export function updateFromLearned(context: Context, { place, id }: RequestOf<'updateFromLearned'>): Promise<void> {
  return context.change((change) => {
    const { state } = change;
    const memory = state.graph.memories.get(claimFrom(change, place, id).claim.id);
    const earlier = contradictedBy(state, memory)?.claims[0]?.id;
    if (earlier) state.graph.addAction(memory, { ...newActionFor(change, memory), type: 'replace', earlier });
  });
}
