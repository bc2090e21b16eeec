// Prepares a chat for storage, whether it came from a page or from an export.
import { mayTakeBack } from '../../distil/taking-back';
import { markForRereading, type Pause, type Turn } from '../../domain/chat';
import type { CapturedChat } from '../../domain/protocol/page';
import type { Restoration } from '../../domain/tombstone';
import { shorten } from '../../text/sentences';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { isPausedAt } from '../state/pauses';
import { forgottenPeriods } from '../state/tombstones';
import { withheld } from '../state/withheld';
import { sanitiseTurns } from './sanitise';
import { withScreenRows } from './screen';
import { matchSentBlocks } from './sent-blocks';
import { withTail } from './tail';
import { withhold } from './withhold';

interface Arrived extends Pick<CapturedChat, 'title' | 'turns'> {
  /** An `export` is a whole branch, like a `tree`. But rows read from the screen may be newer than it. */
  from: CapturedChat['from'] | 'export';
  restored?: Restoration;
}

/** If a "just kidding" leaves the branch, the message that it retracted is read again. */
function rereadRetracted(branch: Turn[], stored: Turn[]): Turn[] {
  const ids = new Set(branch.map(({ id }) => id));
  const messages = stored.filter(({ role }) => role === 'user');
  const reopened = messages.filter(
    (_, i) => messages[i + 1] && !ids.has(messages[i + 1]!.id) && mayTakeBack(messages[i + 1]!.text),
  );
  return branch.map((turn) => (reopened.includes(turn) ? markForRereading(turn) : turn));
}

function branchOf(admitted: Turn[], stored: Turn[], from: Arrived['from']): Turn[] {
  if (from === 'screen') return withScreenRows(stored, admitted);
  if (from === 'tail') return rereadRetracted(withTail(stored, admitted), stored);
  const rows = from === 'export' ? stored.filter(({ provisional }) => provisional) : [];
  return withScreenRows(rereadRetracted(admitted, stored), rows);
}

/** Returns the chat as it should be stored. */
export async function prepareTranscript(
  change: Change,
  { chat, turns: stored }: Transcript,
  { title, turns: captured, from, restored }: Arrived,
): Promise<Transcript> {
  const { state, now } = change;
  const provisional = from === 'screen' || from === 'tail';
  // An edited row can keep its id and length, so rows of a tail are compared with stored turns by their text.
  const admitted = sanitiseTurns(state, {
    captured,
    title,
    stored: from === 'tail' ? [] : stored,
    provisional,
    now,
    restored,
  });
  const branch = branchOf(admitted.turns, stored, from);
  const chatPauses = [...chat.pauses, ...forgottenPeriods(state, chat.key, restored)];
  const times = new Map(captured.map(({ id, at }) => [id, at]));
  function isInPause(pauses: Pause[], { id, role, at }: Turn): boolean {
    const saidAt = provisional ? times.get(id) : at;
    if (saidAt !== undefined) return isPausedAt(pauses, saidAt);
    // A row with no time may have been sent in any pause since the stored turns before it.
    const after = at < chat.updatedAt ? 0 : chat.updatedAt;
    return role === 'user' && pauses.some(({ until }) => until > after);
  }
  function emptiedByPause(turn: Turn): Turn | undefined {
    // For a row with no time this is a guess. Mark it `wasPaused`, so that a browser that saw it being sent can
    // overrule it.
    if (isInPause(chatPauses, turn)) return withheld(turn, turn.undated);
    return isInPause(state.profile.pauses, turn) ? withheld(turn, true) : undefined;
  }
  const turns = withhold(change, { chat, turns: stored }, branch, emptiedByPause);
  const updated = {
    ...chat,
    title: shorten(admitted.title, 200) || chat.title,
    updatedAt: turns.at(-1)?.at ?? chat.updatedAt,
  };
  return { chat: { ...updated, sent: await matchSentBlocks(change, updated, turns) }, turns };
}
