import { chatLimitError } from '../../domain/chat-limits';
import type { CapturedChat } from '../../domain/protocol/page';
import type { Context } from '../context';
import { isPausedAt } from '../state/pauses';
import { recordPlace, openTranscript, scopeOf } from '../state/scopes';
import { saveBranch } from './branch';
import { prepareTranscript } from './receive';

/** Stores a chat's new turns and the job that will read them, in one transaction. */
export function capture(context: Context, captured: CapturedChat): Promise<void> {
  const { place, url, turns, from, seenAt } = captured;
  return context.change(async (change) => {
    const { state, now } = change;
    if (!state.profile.settings.consented || isPausedAt(state.profile.pauses, now) || turns.length === 0) return;
    const refusal = chatLimitError(turns);
    if (refusal) throw refusal;
    const { chat, turns: stored } = await openTranscript(state, place);
    if (from === 'tree' && seenAt < chat.capturedAt && chat.capturedAt <= now) return;
    await recordPlace(change, place);

    const seen = {
      ...chat,
      ...scopeOf(place, chat),
      url,
      capturedAt: from === 'tree' ? seenAt : chat.capturedAt,
      unreadAt: from === 'tree' ? undefined : chat.unreadAt,
      unseen: undefined,
      imports: undefined,
    };
    await saveBranch(change, await prepareTranscript(change, { chat: seen, turns: stored }, captured));
  });
}
