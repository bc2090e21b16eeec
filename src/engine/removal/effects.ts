// Runs when any change commits, so that callers need not handle the side effects of a removal.
import { partition } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import { isShared } from '../../domain/scope';
import { BLANK } from '../../text/letters';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { prefixIn, quotedPrefixOf } from '../state/quoted-ids';
import type { State } from '../state/state';
import { tombstonesOnId } from '../state/tombstones';
import { ContextRemover } from './contexts';
import { copyTombstonesToEdit } from './edited-messages';
import { commitTasksOf } from './commit-tasks';
import { addRowTombstones } from './provisional-rows';
import { forgetMessages } from './remove';
import { sweepSentLog } from './sent-log';
import { sweepChat } from './sweep';
import { keepSnapshot } from './undo-snapshots';
import { recordWithdrawals } from './withdrawals';

/** States in which every line of the sent log is known to have its source recorded. */
const withSourcedLines = new WeakSet<State>();

/** The turns of `a` that are missing or changed in `b`. */
function turnsNotIn(a: Transcript, b?: Transcript): Turn[] {
  const known = new Set(b?.turns);
  return a.turns.filter((turn) => !known.has(turn));
}

/**
 * Adds a tombstone for each message that the change withheld. Returns the ids of the turns that were edited away, by
 * chat.
 */
async function handleRemovedMessages(change: Change): Promise<Map<string, string[]>> {
  const { graph, chats } = change.state;
  const [emptied, editedAway] = [new Map<string, Turn[]>(), new Map<string, string[]>()];
  for (const [key, before] of change.chatsBefore) {
    const after = await chats.get(key);
    const old = turnsNotIn(before, after).filter(({ role, text }) => role === 'user' && text);
    if (!after?.turns.length || old.length === 0) continue;
    const withheld = new Set(after.turns.filter((turn) => turn.withheld).map(({ id }) => id));
    // These turns get no tombstone, because it would also remove the user-owned claims that are kept.
    const keptTurnIds = new Set(graph.fromChat(key).map(({ claim }) => claim.source!.turn));
    if (old.some(({ id }) => withheld.has(id)))
      emptied.set(
        key,
        old.filter(({ id }) => withheld.has(id) && !keptTurnIds.has(id)),
      );

    const fingerprints = new Set(after.turns.map(({ fingerprint }) => fingerprint));
    const replaced = old.filter(({ id, fingerprint }) => !withheld.has(id) && !fingerprints.has(fingerprint));
    if (replaced.length === 0) continue;
    editedAway.set(
      key,
      replaced.map(({ id }) => id),
    );
    // Only the edited message inherits tombstones. Later messages on the new branch are new.
    const edit = turnsNotIn(after, before).find(({ role }) => role === 'user');
    if (edit) copyTombstonesToEdit(change, key, replaced[0]!, edit);
  }
  if (emptied.size > 0) forgetMessages(change, emptied);
  return editedAway;
}

/** Whether the chat lost words, which its excerpts in the sent log may still contain. */
function hasLostWords(before: Transcript, after?: Transcript): boolean {
  const now = new Map(after?.turns.map((turn) => [turn.id, turn]));
  const isCutShort = after !== undefined && turnsNotIn(after, before).length === 0;
  return turnsNotIn(before, after).some(({ id, text, importedBy, provisional }) => {
    const turn = now.get(id);
    // An edit does not count as losing words. Nor does a reply that is missing while it is regenerated.
    if (!turn) return now.size === 0 || (isCutShort && Boolean(importedBy ?? provisional));
    return turn.text !== text && (turn.withheld || turn.text.includes(BLANK));
  });
}

/** Returns a callback to run after the change is stored. */
export async function applyRemovalEffects(change: Change): Promise<() => void> {
  const { state } = change;
  const tasks = commitTasksOf(change);
  const editedAway = await handleRemovedMessages(change);
  await addRowTombstones(change);
  for (const key of tasks.chats) await sweepChat(change, key);

  const removed = state.graph.takeRemoved();
  const claims = removed.claims.map(({ stored }) => stored.claim);
  const [withTombstone, withdrawn] = partition(claims, ({ id }) => tombstonesOnId(state, 'claim', id).length > 0);
  const forgotten = withTombstone.filter(({ id }) =>
    tombstonesOnId(state, 'claim', id).some(({ isLocal }) => change.isLocal || !isLocal),
  );
  if (!change.isLocal) await recordWithdrawals(change, withdrawn);
  const contexts = new ContextRemover(change);
  const chats = [...tasks.chats, ...editedAway.keys(), ...forgotten.flatMap(({ source }) => source?.chat ?? [])];
  await contexts.removeInChats(new Set(chats), editedAway, forgotten);
  await contexts.removeEchoes(forgotten);
  const { claimIndex } = state.graph;
  contexts.removeForgottenWords(
    tasks.hasWords ? claimIndex.all() : tasks.arrived.flatMap((id) => claimIndex.get(id) ?? []),
  );

  const lostQuotes = new Set<string>();
  for (const [key, before] of change.chatsBefore)
    if (hasLostWords(before, await state.chats.get(key))) lostQuotes.add(quotedPrefixOf(key));
  const mustSweepLog =
    tasks.isSweepDue ||
    lostQuotes.size + contexts.removed.size > 0 ||
    claims.some(({ space }) => isShared(space) || !withSourcedLines.has(state));
  const isQuoteLost = (id: string): boolean => lostQuotes.has(prefixIn(id));
  const options = {
    removed: claims,
    takenBackIn: tasks.isSweepDue ? tasks.chats : undefined,
    isQuoteLost,
    blanksWords: tasks.hasWords,
  };
  const sent = mustSweepLog ? await sweepSentLog(change, options) : new Map();
  if (mustSweepLog) withSourcedLines.add(state);

  const { undo } = tasks;
  if (!undo) return () => {};
  const chatsAfter = await Promise.all([...change.chatsBefore.keys()].map((key) => state.chats.get(key)));
  const snapshot = {
    ...removed,
    tombstones: state.tombstones.added,
    chats: [...change.chatsBefore.values()].map((before, i) => ({ before, after: chatsAfter[i]! })),
    contexts: contexts.removed,
    sent,
    alsoUndo: undo.alsoUndo,
  };
  return () => keepSnapshot(change, undo.token, snapshot);
}
