import { groupBy, isEqual } from 'es-toolkit';
import type { SavedChat, SavedClaim } from '../../domain/backup';
import type { Turn } from '../../domain/chat';
import { defaultOwner } from '../../domain/scope';
import { overlaps } from '../../text/range';
import { saveBranch } from '../capture/branch';
import { sweepChatsAtCommit } from '../removal/pending';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { mergeBranch } from './merge-branch';
import { addClaim, mergeDecisions } from './merge-claim';

const byId = (turns: Turn[] = []): Map<string, Turn> => new Map(turns.map((turn) => [turn.id, turn]));

/** Where we have read a message ourselves our reading stands, except against what the user has made their own. */
function mergeClaims(
  change: Change,
  claims: SavedClaim[],
  ours: Transcript | undefined,
  merged: Transcript,
  theirs: Transcript,
): void {
  const { ledger } = change.state;
  const [ourTurns, turns, theirTurns] = [byId(ours?.turns), byId(merged.turns), byId(theirs.turns)];
  const ourClaims = groupBy(ledger.fromChat(merged.chat.key), ({ claim }) => claim.source!.turn);
  for (const saved of claims) {
    const { id, source } = saved.entry.claim;
    const known = ledger.shelf.get(id);
    if (known) mergeDecisions(change, known, saved.entry);
    if (known || !source) continue;
    const turn = turns.get(source.turn);
    const rivals = (ourClaims[source.turn] ?? []).filter(({ claim }) =>
      overlaps(claim.source!.mark.letters, source.mark.letters),
    );
    // Memories outlive the turns of a chat that has been emptied.
    const isWithdrawn = turn ? turn.withheld : turns.size > 0 && theirTurns.has(source.turn);
    if (!saved.isOwned && (isWithdrawn || ourTurns.get(source.turn)?.readBy || rivals.length > 0)) continue;
    if (addClaim(change, saved, turn ?? theirTurns.get(source.turn)))
      ledger.remove(rivals.filter((entry) => ledger.shelf.get(entry.claim.id) === entry && !ledger.isUserOwned(entry)));
  }
}

/** A chat and what it taught arrive in one transaction, so that no turn counts as read while its claims are missing. */
export async function mergeChat(change: Change, saved: SavedChat): Promise<void> {
  const owner = saved.chat.owner || defaultOwner(change.state.profile);
  const theirs = { chat: { ...saved.chat, owner }, turns: saved.turns.map(({ turn }) => turn) };
  const ours = await change.state.chats.get(theirs.chat.key);
  const merged = mergeBranch(change.state, ours, theirs);
  // Its claims may quote, as context, words that this store has forgotten.
  if (change.state.profile.restoring?.isMerge && saved.claims.some(({ entry }) => entry.claim.context))
    sweepChatsAtCommit(change, [merged.chat.key]);
  if (!isEqual(merged, ours)) {
    if (merged.turns.length > 0) await saveBranch(change, merged, merged.chat.updatedAt);
    else await change.saveChat(merged);
  }
  mergeClaims(change, saved.claims, ours, merged, theirs);
}
