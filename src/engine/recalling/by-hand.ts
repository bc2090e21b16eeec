// What the user does from the page: attaching a memory, and saying what they thought of one.
import type { RequestOf } from '../../domain/protocol';
import type { RecallItem } from '../../domain/recall';
import { Refusal } from '../../domain/refusal';
import { PERSONAL } from '../../domain/scope';
import { itemOf } from '../../recall/item';
import type { Context } from '../context';
import { pageStateOf } from '../state/page-state';
import { chatKeyOf, scopeOf } from '../state/scopes';
import { searchMemories } from '../state/search-memories';
import { audienceAt } from './audience';

const PICKER_ROWS = 8;

export async function pick(context: Context, { place, query }: RequestOf<'pick'>): Promise<RecallItem[]> {
  const [state, now] = [await context.state(), context.clock()];
  const audience = await audienceAt(state, place, now);
  if (!pageStateOf(state, now, audience.transcript?.chat).recalling) return [];
  return searchMemories(state.ledger, query, (memory) => audience.mayHave(memory))
    .slice(0, PICKER_ROWS)
    .map((memory) => itemOf(memory, { type: 'by-hand' }, { message: '', now, settings: state.profile.settings }));
}

export function feedback(context: Context, { place, id, verdict }: RequestOf<'feedback'>): Promise<void> {
  return context.change(async (change) => {
    const { state, now } = change;
    const memory = state.ledger.memories.get(id);
    const audience = await audienceAt(state, place, now);
    if (!audience.reaches(memory)) throw new Refusal('not-allowed', 'That memory does not belong to this chat.');
    const { space } = scopeOf(place, audience.transcript?.chat);
    // "Here" is the project if there is one. A chat that has no id yet cannot be barred, so that counts as "not now".
    const here = space !== PERSONAL && place.project !== 'unknown' ? space : chatKeyOf(place);
    const stamp = { id: crypto.randomUUID(), at: Math.max(now, memory.confirmedAt) };
    if (verdict === 'never-here')
      state.ledger.act(memory, here ? { ...stamp, type: verdict, place: here } : { ...stamp, type: 'not-now' });
    else state.ledger.act(memory, verdict === 'outdated' ? { ...stamp, type: 'retire' } : { ...stamp, type: verdict });
    change.count(verdict === 'useful' ? 'liked' : 'disliked', memory.kind);
  });
}
