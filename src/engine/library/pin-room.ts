import { groupBy, sumBy, union } from 'es-toolkit';
import { estimateTokenCount } from 'tokenx';
import { fullText } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { Memory } from '../../domain/memory';
import { Refusal } from '../../domain/refusal';
import { mayMergeScopes } from '../state/scopes';
import { statusOf, type State } from '../state/state';

/** The approximate size of a line's label. */
const LABEL_TOKENS = 10;

/** Pinned memories go with every first message, so their total size in each space is limited. */
export function checkRoomToPin(state: State, wanted: Memory[], now: number): void {
  const pinned = [...state.graph.memories.possibleCore].filter(
    (memory) => memory.pinned && statusOf(state, memory, now) === 'active',
  );
  const added = wanted.filter((memory) => !memory.pinned);
  for (const group of Object.values(groupBy(added, ({ owner, space }) => `${owner}/${space}`))) {
    const all = union(
      group,
      pinned.filter((memory) => mayMergeScopes(state.profile, memory, group[0]!)),
    );
    if (sumBy(all, (memory) => estimateTokenCount(fullText(memory)) + LABEL_TOKENS) > LIMITS.pinnedTokens)
      throw new Refusal('no-room-to-pin', 'There is no room for more pinned memories. Unpin or shorten one first.');
  }
}
