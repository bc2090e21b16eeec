import { sum } from 'es-toolkit';
import type { Replies, RequestOf } from '../../domain/protocol';
import { Refusal } from '../../domain/refusal';
import type { Context } from '../context';
import { endUndo } from '../removal/undo-snapshots';
import type { State } from '../state/state';
import { backupRecordsOf, ROW_TABLES } from './records';

const CHARACTERS_PER_BATCH = 1_000_000;

/** Keyed by the state, so that locking the store also drops a running backup. */
const runningBackups = new WeakMap<
  State,
  { token: string; records: AsyncGenerator<unknown, void>; tombstoneVersion: number }
>();

export async function startBackup(context: Context): Promise<Replies['startBackup']> {
  const state = await context.state();
  endUndo(state);
  const token = crypto.randomUUID();
  runningBackups.set(state, {
    token,
    records: backupRecordsOf(context, state),
    tombstoneVersion: state.tombstones.version,
  });
  const rows = await Promise.all((['chats', ...ROW_TABLES] as const).map((table) => context.store.count(table)));
  return {
    token,
    records:
      1 + sum(rows) + state.tombstones.size + state.graph.claimIndex.all().filter(({ claim }) => !claim.source).length,
  };
}

/** Runs in the change queue although it writes nothing, so that it never reads a half-saved chat. */
export function continueBackup(context: Context, { token }: RequestOf<'continueBackup'>): Promise<string[]> {
  return context.change(async ({ state }) => {
    const backup = runningBackups.get(state);
    const lines: string[] = [];
    for (let size = 0; backup?.token === token && size < CHARACTERS_PER_BATCH; size += lines.at(-1)!.length) {
      const { done, value } = await backup.records.next();
      if (done) break;
      lines.push(JSON.stringify(value));
    }
    // Fail if anything was forgotten since the start, because the part already written may contain it.
    if (backup?.token !== token || (lines.length === 0 && backup.tombstoneVersion !== state.tombstones.version))
      throw new Refusal('backup-interrupted', 'The backup was interrupted. Try again.');
    return lines;
  });
}
