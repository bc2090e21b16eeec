import { uniq } from 'es-toolkit';
import { UNTIL_RESUMED, type Chat } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import type { Context } from '../context';
import { discard, forget } from '../forget';
import { isPausedAt } from '../pauses';
import type { Change } from '../state/change';
import { unquote } from './quoting';
import { storedChat } from './stored-chat';

/** From its first turn to its last, nothing of it is kept. */
export const isExcluded = ({ pauses, updatedAt }: Chat): boolean =>
  isPausedAt(pauses, 0) && isPausedAt(pauses, updatedAt);

/** A memory that another chat taught as well, or that the user rewrote, loses only this chat's evidence. */
async function forgetTaughtBy(change: Change, chat: string): Promise<void> {
  const { ledger } = change.state;
  const taught = uniq(ledger.fromChat(chat).flatMap(({ claim }) => ledger.memories.find(claim.id) ?? []));
  await forget(
    change,
    taught.filter(({ claims }) => claims.every(({ source }) => source?.chat === chat)),
  );
  await discard(change, ledger.fromChat(chat));
}

/** What stays is the chat's id with its switches, which must hold if it is opened again. */
export function removeChat(context: Context, { chat: key, reach }: RequestOf<'removeChat'>): Promise<void> {
  return context.change(async (change) => {
    const { chat } = await storedChat(change.state, key);
    if (reach !== 'words') await forgetTaughtBy(change, key);
    const pauses = reach === 'for-good' ? [{ from: 0, until: UNTIL_RESUMED }] : chat.pauses;
    await change.saveChat({ chat: { ...chat, title: '', url: '', updatedAt: 0, pauses }, turns: [] });
    await unquote(change, [key]);
    change.endJob(key);
    change.announce();
  });
}
