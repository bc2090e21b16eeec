import { kindsTakenBack } from '../../distil/commands';
import { UNTIL_RESUMED, type Turn } from '../../domain/chat';
import { LIMITS } from '../../domain/limits';
import type { CapturedChat, CapturedTurn } from '../../domain/protocol/page';
import { Refusal } from '../../domain/refusal';
import { shorten } from '../../text/sentences';
import type { Context } from '../context';
import { isPausedAt } from '../pauses';
import { matchSentBlocks } from '../recalling/sent';
import { notePlace, openTranscript, scopeOf } from '../scopes';
import { admit } from './admit';
import { saveBranch } from './branch';
import { withScreenRows } from './screen';
import { withhold } from './withhold';

function refuseOverLimits(turns: CapturedTurn[]): void {
  if (turns.some(({ text }) => text.length > LIMITS.messageCharacters)) {
    throw new Refusal(
      'message-too-large',
      'A message in this chat is over 2 million characters, so the chat was not stored.',
    );
  }
  if (
    turns.length > LIMITS.chatMessages ||
    turns.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.chatCharacters
  ) {
    throw new Refusal(
      'chat-too-large',
      'This chat is over 50,000 messages or 128 million characters, so it was not stored.',
    );
  }
}

/** When a "just kidding" leaves the branch, the message that it took back is read again. */
function reopenTakenBack(branch: Turn[], stored: Turn[]): Turn[] {
  const ids = new Set(branch.map(({ id }) => id));
  const messages = stored.filter(({ role }) => role === 'user');
  const reopened = messages.filter(
    (_, i) => messages[i + 1] && !ids.has(messages[i + 1]!.id) && kindsTakenBack(messages[i + 1]!.text).length > 0,
  );
  return branch.map((turn) => (reopened.includes(turn) ? { ...turn, readBy: undefined } : turn));
}

/** Writes what is new in a chat, with the job that will read it, in one transaction. */
export function capture(
  context: Context,
  { place, url, title, turns: captured, from, seenAt }: CapturedChat,
): Promise<void> {
  return context.change(async (change) => {
    const { state, now } = change;
    if (!state.profile.settings.consented || isPausedAt(state.profile.pauses, now) || captured.length === 0) return;
    refuseOverLimits(captured);
    const { chat, turns: stored } = await openTranscript(state, place);
    if (from === 'tree' && seenAt < chat.capturedAt && chat.capturedAt <= now) return;
    notePlace(change, place);

    const admitted = admit(state, { captured, title, stored, provisional: from === 'screen', now });
    const branch = from === 'tree' ? reopenTakenBack(admitted.turns, stored) : withScreenRows(stored, admitted.turns);
    const { turns, wholeChat } = withhold(branch, stored, [...state.profile.pauses, ...chat.pauses]);
    const updated = {
      ...chat,
      ...scopeOf(place, chat),
      url,
      title: shorten(admitted.title, 200) || chat.title,
      updatedAt: turns.at(-1)?.at ?? chat.updatedAt,
      capturedAt: from === 'tree' ? seenAt : chat.capturedAt,
      pauses: wholeChat ? [{ from: 0, until: UNTIL_RESUMED }] : chat.pauses,
    };
    await saveBranch(change, {
      chat: { ...updated, sent: await matchSentBlocks(change, updated, turns, stored) },
      turns,
    });
  });
}
