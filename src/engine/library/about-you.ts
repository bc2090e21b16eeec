import type { Memory, MemoryRow } from '../../domain/memory';
import type { AboutYou } from '../../domain/profile';
import type { RequestOf } from '../../domain/protocol';
import { defaultAccount, isShared, PERSONAL } from '../../domain/scope';
import { sectionsOf } from '../../recall/profile';
import { subjectsOf } from '../../recall/subjects';
import type { Context } from '../context';
import { rowOf } from '../state/memory-row';
import { mayMergeScopes } from '../state/scopes';
import { statusOf } from '../state/state';

const LIMIT = { inSection: 12, subjects: 12, inSubject: 4, upcoming: 20 };

export async function aboutYou(context: Context, request: RequestOf<'aboutYou'>): Promise<AboutYou> {
  const [state, now] = [await context.state(), context.clock()];
  const { profile } = state;
  const account = { owner: request.owner ?? defaultAccount(profile), space: PERSONAL };
  const current = state.graph.memories.newestFirst.filter(
    (memory) =>
      !isShared(memory.space) &&
      (memory.owner === account.owner || mayMergeScopes(profile, memory, account)) &&
      ['active', 'mention'].includes(statusOf(state, memory, now)),
  );
  const rows = (memories: Memory[], limit: number): MemoryRow[] =>
    memories.slice(0, limit).map((memory) => rowOf(state, memory, now));

  const sections = sectionsOf(current.filter(({ mention, space }) => !mention && space === PERSONAL));
  const upcoming = current.filter(({ period, createdAt }) => period && period.end >= now && period.start > createdAt);
  return {
    sections: sections.map(([name, memories]) => ({
      name,
      rows: rows(memories, LIMIT.inSection),
      total: memories.length,
    })),
    subjects: subjectsOf(current)
      .slice(0, LIMIT.subjects)
      .map(({ name, space, memories }) => {
        const rowsOf = (isDecision: boolean, mention: boolean): MemoryRow[] =>
          rows(
            memories.filter((one) => (one.kind === 'decision') === isDecision && one.mention === mention),
            LIMIT.inSubject,
          );
        return {
          name: name ?? profile.spaces.find(({ id }) => id === space)?.name ?? '',
          space,
          decisions: rowsOf(true, false),
          open: rowsOf(true, true),
          facts: rowsOf(false, false),
        };
      })
      .filter(({ decisions, open, facts }) => decisions.length + open.length + facts.length > 0),
    upcoming: rows(
      upcoming.toSorted((a, b) => a.period!.start - b.period!.start),
      LIMIT.upcoming,
    ),
  };
}
