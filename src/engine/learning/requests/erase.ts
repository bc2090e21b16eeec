// Erases claims and messages for a request, and gives the page a notice with Undo.
import { uniq } from 'es-toolkit';
import type { Turn } from '../../../domain/chat';
import type { StoredClaim } from '../../../domain/claim';
import type { RequestReach, RequestRecord } from '../../../domain/request';
import { saveBranch } from '../../capture/branch';
import { forgetClaims } from '../../removal/remove';
import { allowUndo } from '../../removal/undo-snapshots';
import type { Change } from '../../state/change';
import { pausedPermanently } from '../../state/pauses';
import type { State } from '../../state/state';
import { withheld, withRepliesWithheld } from '../../state/withheld';
import { heldFor, recordsOf, removeHolds, saveRecord, withErased } from './records';

/** Adds the other versions of these claims, except those that the user said after the request. */
export function withHistory({ graph }: State, claims: StoredClaim[], at: number): StoredClaim[] {
  const ids = claims.flatMap(({ claim }) => {
    const memory = graph.memories.find(claim.id);
    return memory ? graph.memories.lineageOf(memory) : [];
  });
  const history = ids.map((id) => graph.claimIndex.get(id)!).filter(({ claim }) => claim.at <= at || claim.edits);
  return uniq([...claims, ...history]);
}

/** Empties the records but keeps them, so that their requests are not carried out again. */
function cancel(change: Change, ids: Set<string>): void {
  for (const record of recordsOf(change.state).filter(({ id }) => ids.has(id))) {
    removeHolds(change.state, record, heldFor(change.state, record));
    saveRecord(change, { ...record, subject: undefined, erased: undefined, exceptAt: undefined, isOpen: undefined });
  }
}

const recordsIn = new WeakMap<Change, Set<string>>();

export interface Erasure {
  reach: RequestReach;
  claims?: StoredClaim[];
  /** These messages and their replies lose their text. */
  messages?: Turn[];
  /** False when no page is waiting for a notice. */
  isLive: boolean;
}

export async function erase(change: Change, record: RequestRecord, erasure: Erasure): Promise<void> {
  const { reach, claims = [], messages = [], isLive } = erasure;
  const { graph, chats, jobs, requestNotices: requestNotes } = change.state;
  const texts = uniq(claims.map(({ claim }) => graph.memories.find(claim.id)?.text ?? claim.text));
  // Only a request about a subject records what it erased. Other requests do not apply to other chats.
  saveRecord(change, {
    ...(reach === 'subject' ? withErased(change.state, record, claims) : record),
    isOpen: undefined,
  });
  removeHolds(change.state, record, claims);
  const forgotten = forgetClaims(change, claims);

  if (messages.length > 0) {
    const { chat, turns } = (await chats.get(record.chat))!;
    const ids = new Set(messages.map(({ id }) => id));
    const pauses = reach === 'chat' ? pausedPermanently(chat.pauses, change.now) : chat.pauses;
    const left = withRepliesWithheld(turns.map((turn) => (ids.has(turn.id) ? withheld(turn) : turn)));
    await saveBranch(change, { chat: { ...chat, pauses }, turns: left }, jobs.get(chat.key)?.queuedAt);
  }
  if (!isLive) return;
  // One message may make several requests, and one Undo reverses them all.
  const ids = (recordsIn.get(change) ?? new Set<string>()).add(record.id);
  recordsIn.set(change, ids);
  const { token } = allowUndo(change, (undoing) => cancel(undoing, ids));
  requestNotes.add(record.chat, { type: 'done', reach, texts, token }, forgotten);
}
