// A share stores only the ids of its memories. These functions find the text again.
import { uniq, uniqBy } from 'es-toolkit';
import type { Memory } from '../../domain/memory';
import type { Share } from '../../domain/pack';
import type { RequestOf } from '../../domain/protocol';
import type { PackMemoryRow } from '../../domain/protocol/sharing';
import type { Context } from '../context';
import { mayMergeScopes } from '../state/scopes';
import type { State } from '../state/state';
import { findShare, homeOf, spaceIdOf } from './shares';
import { ownPackMemoryOf, quotedText, toPackMemory } from './pack-memories';

/** Every form in which a memory may have been published, including before an edit. */
export const publishedFormsOf = (state: State, memory: Memory): PackMemoryRow[] => [
  ownPackMemoryOf(state, memory),
  ...memory.claims.flatMap((claim) =>
    uniq([claim.text, quotedText(claim.text, claim.context)]).map((text) => toPackMemory({ ...claim, text }, claim.at)),
  ),
];

export function publishedIn(state: State, share: Share): PackMemoryRow[] {
  const { profile, graph } = state;
  const [space, ids] = [spaceIdOf(share), new Set(share.statements)];
  const home = homeOf(profile, space);
  const rows = [...graph.memories.all]
    .filter((memory) => memory.space === space || (share.own.length > 0 && mayMergeScopes(profile, memory, home)))
    .flatMap((memory) => publishedFormsOf(state, memory))
    .filter(({ id }) => ids.has(id));
  return uniqBy(rows, ({ id }) => id).toSorted((a, b) => a.text.localeCompare(b.text));
}

export async function listPublished(context: Context, { space }: RequestOf<'listPublished'>): Promise<PackMemoryRow[]> {
  const state = await context.state();
  const share = findShare(state.profile, space);
  return share ? publishedIn(state, share) : [];
}
