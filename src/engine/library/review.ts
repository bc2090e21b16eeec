import type { Memory } from '../../domain/memory';
import { listingOf } from '../../domain/paging';
import type { Replies, RequestOf } from '../../domain/protocol';
import type { ReviewItem } from '../../domain/protocol/library';
import { isDueForConfirmation } from '../../reconcile/ageing';
import type { Context } from '../context';
import { rowOf } from '../state/memory-row';
import { statusOf, type State } from '../state/state';

const ORDER: ReviewItem['type'][] = ['forget', 'conflict', 'pending', 'confirm'];

interface Question {
  type: ReviewItem['type'];
  memory: Memory;
  earlier?: Memory;
}

/** Everything that waits for the user's decision. */
export function reviewQuestionsOf(state: State, now: number, withConfirmations = true): Question[] {
  const { memories } = state.graph;
  const questions: Question[] = [];
  for (const memory of memories.all) {
    const status = statusOf(state, memory, now);
    // An agent's proposals are reviewed on the Companion page instead.
    if ((status !== 'active' && status !== 'pending') || (memory.proposedBy && !memory.mayBeForgotten)) continue;
    const earlier = memory.conflicts.find((id) => statusOf(state, memories.get(id), now) === 'active');
    if (memory.mayBeForgotten) questions.push({ type: 'forget', memory });
    else if (earlier) questions.push({ type: 'conflict', memory, earlier: memories.get(earlier) });
    else if (status === 'pending') questions.push({ type: 'pending', memory });
    else if (withConfirmations && isDueForConfirmation(memory, now)) questions.push({ type: 'confirm', memory });
  }
  return questions;
}

export async function listReview(context: Context, slice: RequestOf<'listReview'>): Promise<Replies['listReview']> {
  const [state, now] = [await context.state(), context.clock()];
  const questions = reviewQuestionsOf(state, now).toSorted(
    (a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type) || b.memory.createdAt - a.memory.createdAt,
  );
  return listingOf(questions, slice, ({ type, memory, earlier }): ReviewItem => {
    const row = rowOf(state, memory, now);
    return type === 'conflict'
      ? { type, memory: row, earlier: rowOf(state, earlier!, now) }
      : { type, memory: row, quote: memory.claims.at(-1)?.source?.quote };
  });
}
