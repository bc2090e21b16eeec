// A share stores only the ids of its memories. These functions find the text again.
import { uniq, uniqBy } from 'es-toolkit';
import type { Memory } from '../../domain/memory';
import type { Share } from '../../domain/pack';
import type { RequestOf } from '../../domain/protocol';
import type { StatementRow } from '../../domain/protocol/sharing';
import type { Context } from '../context';
import { arePooled } from '../state/scopes';
import type { State } from '../state/state';
import { findShare, homeOf, spaceOf } from './shares';
import { ownStatementOf, quotedText, statementOf } from './statements';

/** Every form in which a memory may have been published, including before an edit. */
export const statementsOf = (state: State, memory: Memory): StatementRow[] => [
  ownStatementOf(state, memory),
  ...memory.claims.flatMap((claim) =>
    uniq([claim.text, quotedText(claim.text, claim.context)]).map((text) => statementOf({ ...claim, text }, claim.at)),
  ),
];

export function publishedIn(state: State, share: Share): StatementRow[] {
  const { profile, graph } = state;
  const [space, ids] = [spaceOf(share), new Set(share.statements)];
  const home = homeOf(profile, space);
  const rows = [...graph.memories.all]
    .filter((memory) => memory.space === space || (share.own.length > 0 && arePooled(profile, memory, home)))
    .flatMap((memory) => statementsOf(state, memory))
    .filter(({ id }) => ids.has(id));
  return uniqBy(rows, ({ id }) => id).toSorted((a, b) => a.text.localeCompare(b.text));
}

export async function listPublished(context: Context, { space }: RequestOf<'listPublished'>): Promise<StatementRow[]> {
  const state = await context.state();
  const share = findShare(state.profile, space);
  return share ? publishedIn(state, share) : [];
}
