import type { Claim } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { RequestOf } from '../../domain/protocol';
import type { Evidence, MemoryDetail } from '../../domain/protocol/library';
import { sameScope, siteOf } from '../../domain/scope';
import { RELATED } from '../../reconcile/judge';
import type { Context } from '../context';
import { rowOf } from '../state/memory-row';
import { statusOf, type State } from '../state/state';

const MAX_RELATED = 6;
const MAX_EVIDENCE = 20;

async function evidenceOf({ store }: Context, { id, text, at, agent, source }: Claim): Promise<Evidence> {
  const chat = source && (await store.get('chats', source.chat));
  return {
    id,
    text,
    at,
    agent,
    quote: source?.quote,
    chatTitle: chat?.title,
    chatUrl: chat?.url,
    site: source && siteOf(source.chat),
  };
}

function relatedTo(state: State, memory: Memory, now: number): Memory[] {
  const { claimIndex, memories } = state.graph;
  const vector = claimIndex.vectorOf(memory.lead);
  const near = (vector ? claimIndex.similarTo(vector, RELATED) : []).toSorted((a, b) => b.score - a.score);
  const others = new Set(near.flatMap(({ stored }) => memories.find(stored.claim.id) ?? []));
  return [...others]
    .filter((other) => other !== memory && sameScope(other, memory) && statusOf(state, other, now) === 'active')
    .slice(0, MAX_RELATED);
}

export async function memoryDetail(context: Context, { id }: RequestOf<'memoryDetail'>): Promise<MemoryDetail> {
  const [state, now] = [await context.state(), context.clock()];
  const memory = state.graph.memories.get(id);
  return {
    ...rowOf(state, memory, now),
    reason: memory.reason,
    validUntil: memory.validUntil,
    usedAt: memory.usedAt,
    history: state.graph.memories.historyOf(memory).map((earlier) => rowOf(state, earlier, now)),
    related: relatedTo(state, memory, now).map((other) => rowOf(state, other, now)),
    evidence: await Promise.all(
      memory.claims
        .slice(-MAX_EVIDENCE)
        .toReversed()
        .map((claim) => evidenceOf(context, claim)),
    ),
  };
}
