import { sum } from 'es-toolkit';
import type { Replies, RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import type { Context } from '../context';
import { endUndo } from '../removal/undo-copies';
import type { State } from '../state/state';
import { recordsOf, ROW_TABLES } from './records';

const CHARACTERS_AT_ONCE = 1_000_000;

/** Held by the state, so that locking lets go of it too. */
const underWay = new WeakMap<State, { token: string; records: AsyncGenerator<unknown, void>; forgotten: number }>();

export async function startBackup(context: Context): Promise<Replies['startBackup']> {
  const state = await context.state();
  endUndo(state);
  const token = crypto.randomUUID();
  underWay.set(state, { token, records: recordsOf(context, state), forgotten: state.tombstones.version });
  const rows = await Promise.all((['chats', ...ROW_TABLES] as const).map((table) => context.store.count(table)));
  return {
    token,
    records:
      1 + sum(rows) + state.tombstones.size + state.graph.claimIndex.all().filter(({ claim }) => !claim.source).length,
  };
}

/** Runs as a change, though it makes none, so that no chat is read while it is half saved. */
export function continueBackup(context: Context, { token }: RequestOf<'continueBackup'>): Promise<string[]> {
  return context.change(async ({ state }) => {
    const backup = underWay.get(state);
    const lines: string[] = [];
    for (let size = 0; backup?.token === token && size < CHARACTERS_AT_ONCE; size += lines.at(-1)!.length) {
      const { done, value } = await backup.records.next();
      if (done) break;
      lines.push(JSON.stringify(value));
    }
    // Words forgotten since it began may be in the part that has been written.
    if (backup?.token !== token || (lines.length === 0 && backup.forgotten !== state.tombstones.version))
      throw new Refusal('backup-interrupted', 'The backup was interrupted. Try again.');
    return lines;
  });
}
