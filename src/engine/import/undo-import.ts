import { chunk, omit, partition, union, without } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import { saveBranch } from '../capture/branch';
import type { Context } from '../context';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';

const CHATS_PER_BATCH = 50;

/** Records that this import contains these turns too, so that undoing an earlier import keeps them. */
export async function recordTurnsInImport(change: Change, key: string, id: string, turnIds: string[]): Promise<void> {
  const stored = await change.state.chats.get(key);
  if (!stored?.chat.imports?.some((other) => other !== id)) return;
  const held = new Set(turnIds);
  const last = stored.turns.findLast((turn) => held.has(turn.id))?.id;
  if (last)
    await change.saveChat({ ...stored, chat: { ...stored.chat, heldBy: { ...stored.chat.heldBy, [id]: last } } });
}

/** Removes the import's turns. A turn passes to another import that also contains it, or that added turns after it. */
function withoutImport({ chat, turns }: Transcript, id: string): Turn[] {
  const ends = new Map(Object.entries(omit(chat.heldBy ?? {}, [id])).map(([holder, last]) => [last, holder]));
  let holder: string | undefined;
  const left = turns.toReversed().flatMap((turn) => {
    holder ??= ends.get(turn.id) ?? (turn.importedBy === id ? undefined : turn.importedBy);
    if (turn.importedBy !== id) return turn;
    return holder ? { ...turn, importedBy: holder } : [];
  });
  return left.toReversed();
}

async function removeImportFromChat(change: Change, key: string, id: string): Promise<void> {
  const { chats, graph, jobs, profile } = change.state;
  const stored = await chats.get(key);
  if (!stored) return;
  const heldBy = omit(stored.chat.heldBy ?? {}, [id]);
  if (!stored.chat.imports?.includes(id)) return change.saveChat({ ...stored, chat: { ...stored.chat, heldBy } });
  const turns = withoutImport(stored, id);
  const holders = turns.flatMap(({ importedBy }) => (importedBy && importedBy in heldBy ? importedBy : []));
  const imports = union(without(stored.chat.imports, id), holders);
  // Remove pins and other actions that came with the import, because the user did not make them here.
  for (const storedClaim of graph.fromChat(key).filter(({ actions }) => actions.some((action) => action.id === id))) {
    const [imported, own] = partition(storedClaim.actions, (action) => action.id === id);
    const passedOn = holders[0] ? imported.map((action) => ({ ...action, id: holders[0]! })) : [];
    graph.update(storedClaim, { actions: [...passedOn, ...own] });
  }
  const title = turns[0] ? stored.chat.title : '';
  const chat = { ...stored.chat, imports, heldBy, updatedAt: turns.at(-1)?.at ?? 0, title };
  await saveBranch(change, { chat, turns }, jobs.get(key)?.queuedAt);
  // Keep an empty chat if it is excluded (for the next import), or if other browsers must learn what was removed.
  if (turns.length === 0 && chat.unseen && chat.pauses.length === 0 && !profile.group) await change.dropChat(key);
}

/**
 * Removes the turns that an import added, and their claims. It keeps chats that were opened since or that another
 * import contains, and memories that the user edited or made a choice about. The record is deleted last, so that an
 * interrupted undo can be repeated.
 */
export async function undoImport(context: Context, { id }: RequestOf<'undoImport'>): Promise<void> {
  const chats = await (await context.state()).chats.all();
  const keys = [...chats.values()]
    .filter(({ imports, heldBy }) => imports?.includes(id) || heldBy?.[id])
    .map(({ key }) => key);
  for (const batch of chunk(keys, CHATS_PER_BATCH)) {
    await context.change(async (change) => {
      for (const key of batch) await removeImportFromChat(change, key, id);
    });
  }
  await context.change(async (change) => {
    const { profile, graph } = change.state;
    const named = (await change.store.get('imports', id))?.spaces ?? [];
    const remaining = [
      ...(await change.state.chats.all()).values(),
      ...graph.claimIndex.all().map(({ claim }) => claim),
    ];
    const inUse = new Set(remaining.map(({ space }) => space));
    change.setProfile({ spaces: profile.spaces.filter((space) => inUse.has(space.id) || !named.includes(space.id)) });
    change.writes.delete('imports', id);
  });
}
