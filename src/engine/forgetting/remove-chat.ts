import type { RequestOf } from '../../domain/protocol';
import type { Forgotten } from '../../domain/protocol/forgetting';
import type { Undoable } from '../../domain/protocol/library';
import type { Context } from '../context';
import { storedChat } from '../history/stored-chat';
import { allowUndo } from '../removal/undo-snapshots';
import { pausedPermanently } from '../state/pauses';
import { emptyChat, forgetChat } from './erase';

export function removeChat(
  context: Context,
  { chat: key, reach }: RequestOf<'removeChat'>,
): Promise<Forgotten & Undoable> {
  return context.forgetting(async (change) => {
    await storedChat(change.state, key);
    const forgotten = reach === 'words' ? { words: [], chats: [] } : await forgetChat(change, key);
    const { chat } = (await change.state.chats.get(key))!;
    await emptyChat(
      change,
      reach === 'for-good' ? { ...chat, pauses: pausedPermanently(chat.pauses, change.now) } : chat,
    );
    return { ...forgotten, ...allowUndo(change) };
  });
}
