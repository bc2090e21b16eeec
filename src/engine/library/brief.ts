import type { RequestOf } from '../../domain/protocol';
import { defaultAccount } from '../../domain/scope';
import { renderBrief } from '../../text/markdown-notes';
import type { Context } from '../context';
import { shownContext } from '../state/claim-context';
import { statusOf } from '../state/state';

export async function brief(context: Context, { owner, space }: RequestOf<'brief'>): Promise<string> {
  const [state, now] = [await context.state(), context.clock()];
  const project = state.profile.spaces.find(({ id }) => id === space);
  const whose = owner ?? project?.owner ?? defaultAccount(state.profile);
  const current = [...state.graph.memories.all].filter(
    (memory) =>
      memory.owner === whose &&
      memory.space === space &&
      memory.sending !== 'never' &&
      !memory.proposedBy &&
      statusOf(state, memory, now) === 'active',
  );
  return renderBrief(
    project?.name ?? '',
    current
      .toSorted((a, b) => a.createdAt - b.createdAt)
      .map((memory) => ({ ...memory, context: shownContext(state, memory) })),
  );
}
