// What the user does on a chat page: attaching a memory, and giving feedback on one.
import type { Memory } from '../../domain/memory';
import type { RequestOf } from '../../domain/protocol';
import type { Feedback, Place } from '../../domain/protocol/page';
import type { RecallItem } from '../../domain/recall';
import { Refusal } from '../../domain/refusal';
import { PERSONAL } from '../../domain/scope';
import { itemOf } from '../../recall/item';
import type { Context } from '../context';
import { undoAction } from '../removal/undo-action';
import type { Change } from '../state/change';
import { pageStateOf } from '../state/page-state';
import { chatKeyOf, scopeOf, transcriptAt } from '../state/scopes';
import { searchMemories } from '../state/search-memories';
import { targetAt, inputFor } from './recall-target';

const PICKER_ROWS = 8;

export async function pick(context: Context, { place, query }: RequestOf<'pick'>): Promise<RecallItem[]> {
  const [state, now] = [await context.state(), context.clock()];
  const target = await targetAt(state, place, now);
  if (!pageStateOf(state, now, target.transcript?.chat).recalling) return [];
  return searchMemories(state.graph, query, (memory) => target.mayHave(memory))
    .slice(0, PICKER_ROWS)
    .map((memory) => itemOf(memory, { type: 'by-hand' }, inputFor(target, '', now)));
}

/** The action that is stored for each verdict. */
const ACTIONS = { useful: 'useful', 'not-now': 'not-now', 'never-here': 'never-here', outdated: 'retire' } as const;

async function memoryAt({ state, now }: Change, place: Place, id: string): Promise<Memory> {
  const memory = state.graph.memories.get(id);
  const target = await targetAt(state, place, now);
  if (!target.maySee(memory)) throw new Refusal('not-allowed', 'That memory does not belong to this chat.');
  return memory;
}

export function feedback(context: Context, { place, id, verdict }: RequestOf<'feedback'>): Promise<Feedback> {
  return context.change(async (change) => {
    const { state, now } = change;
    const memory = await memoryAt(change, place, id);
    const { space } = scopeOf(place, (await transcriptAt(state, place))?.chat);
    // "Here" is the project, or else the chat. A new chat has no id yet, so there it counts as "not now".
    const here = space !== PERSONAL && place.project !== 'unknown' ? space : chatKeyOf(place);
    const applied = verdict === 'never-here' && !here ? 'not-now' : verdict;
    const stamp = { id: crypto.randomUUID(), at: Math.max(now, memory.confirmedAt) };
    const type = ACTIONS[applied];
    state.graph.addAction(memory, type === 'never-here' ? { ...stamp, type, place: here! } : { ...stamp, type });
    change.count(verdict === 'useful' ? 'liked' : 'disliked', memory.kind);
    return { verdict: applied, token: stamp.id };
  });
}

export function undoFeedback(context: Context, { place, id, token }: RequestOf<'undoFeedback'>): Promise<void> {
  return context.change(async (change) => {
    const { claims, kind } = await memoryAt(change, place, id);
    const actions = claims.flatMap((claim) => change.state.graph.claimIndex.get(claim.id)?.actions ?? []);
    const given = actions.find((action) => action.id === token && Object.values<string>(ACTIONS).includes(action.type));
    if (!given) return;
    undoAction(change, token);
    change.count(given.type === 'useful' ? 'liked' : 'disliked', kind, -1);
  });
}
