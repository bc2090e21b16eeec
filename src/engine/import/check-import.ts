import type { RequestOf } from '../../domain/protocol';
import type { ImportCheck } from '../../domain/protocol/import';
import type { Context } from '../context';
import { isPausedAt } from '../state/pauses';
import type { State } from '../state/state';
import { forgottenPeriods, tombstonesOnId } from '../state/tombstones';
import { createLineChecker } from './check-line';
import { wasErased } from './import-chat';

async function erasureOf(state: State, key: string, endsAt = 0): Promise<ImportCheck['erasedChats']> {
  const periods = forgottenPeriods(state, key);
  const endsInPeriod = isPausedAt(periods, endsAt);
  if (!endsInPeriod && tombstonesOnId(state, 'chat', key).length === 0) return [];
  const { chat, turns = [] } = (await state.chats.get(key)) ?? {};
  // The chat is excluded permanently. Only its own switch can change that.
  if (chat && isPausedAt(chat.pauses, 0) && isPausedAt(chat.pauses, endsAt)) return [];
  const hasGap = turns.length === 0 || turns.some((turn) => wasErased(state, key, turn));
  return hasGap ? [{ key, isWhole: turns.length === 0 && endsInPeriod && isPausedAt(periods, 0) }] : [];
}

export async function checkImport(
  context: Context,
  { chats, statements }: RequestOf<'checkImport'>,
): Promise<ImportCheck> {
  const state = await context.state();
  const [stored, checkLine] = [await state.chats.all(), createLineChecker(state)];
  const check: ImportCheck = {
    forgottenLines: statements.flatMap((line, index) => (checkLine(line) === 'forgotten' ? index : [])),
    erasedChats: [],
    importedInto: {},
  };
  for (const { key, at } of chats) {
    const chat = stored.get(key);
    if (chat?.unseen && chat.turnCount > 0) check.importedInto[key] = chat.owner;
    check.erasedChats.push(...(await erasureOf(state, key, at)));
  }
  return check;
}
