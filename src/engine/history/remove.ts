import { UNTIL_RESUMED, type Chat } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import type { Forgotten } from '../../domain/protocol/forgetting';
import type { Context } from '../context';
import { emptyChat, forgetChat } from '../forgetting/erase';
import { isPausedAt } from '../pauses';
import { unquote } from './quoting';
import { storedChat } from './stored-chat';

/** From its first turn to its last, nothing of it is kept. */
export const isExcluded = ({ pauses, updatedAt }: Chat): boolean =>
  isPausedAt(pauses, 0) && isPausedAt(pauses, updatedAt);

export function removeChat(context: Context, { chat: key, reach }: RequestOf<'removeChat'>): Promise<Forgotten> {
  return context.forgetting(async (change) => {
    await storedChat(change.state, key);
    const forgotten = reach === 'words' ? { words: [] } : await forgetChat(change, key);
    const { chat } = (await change.state.chats.get(key))!;
    const pauses = reach === 'for-good' ? [{ from: 0, until: UNTIL_RESUMED }] : chat.pauses;
    await emptyChat(change, chat, pauses);
    await unquote(change, [key]);
    return forgotten;
  });
}
