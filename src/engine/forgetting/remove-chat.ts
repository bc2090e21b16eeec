import { UNTIL_RESUMED } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import type { Forgotten } from '../../domain/protocol/forgetting';
import type { Context } from '../context';
import { storedChat } from '../history/stored-chat';
import { unquote } from '../removal/sent-log';
import { emptyChat, forgetChat } from './erase';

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
