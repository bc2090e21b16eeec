import { chunk, isEqual, sum, sumBy } from 'es-toolkit';
import { chatLimitError } from '../../domain/chat-limits';
import { LIMITS } from '../../domain/limits';
import type { RequestOf } from '../../domain/protocol';
import type { ImportChoices, ImportRecord, ImportSummary } from '../../domain/protocol/import';
import { Refusal } from '../../domain/refusal';
import { defaultAccount, siteKey } from '../../domain/scope';
import { checkConsent } from '../../domain/settings';
import type { Context } from '../context';
import type { Change } from '../state/change';
import { createLineChecker } from './check-line';
import { knownLines } from './known-lines';
import { lineCounts } from './line-counts';
import { misplacedChats, moveChats } from './misplaced-chats';
import { restoreErasedChat, importChat } from './import-chat';
import { importLine } from './import-line';
import { recordTurnsInImport } from './undo-import';

const LINES_PER_BATCH = 100;

export async function listImports(context: Context): Promise<ImportSummary[]> {
  const records = (await context.store.list('imports')).map(([, record]) => record);
  const countsOf = await lineCounts(await context.state());
  return records.map((record) => ({ ...record, ...countsOf(record) })).toSorted((a, b) => b.at - a.at);
}

/** Updates an import's record in the same transaction as the work that it counts. */
function updateImport(
  context: Context,
  id: string,
  work: (change: Change, record: ImportRecord) => unknown,
): Promise<ImportRecord> {
  return context.change(async (change) => {
    const record = await change.store.get('imports', id);
    if (!record) throw new Refusal('import-undone', 'This import has been undone.');
    await work(change, record);
    change.writes.put('imports', id, record);
    return record;
  });
}

async function refuseIfNoRoom({ state }: Change, { sizes, statements }: RequestOf<'startImport'>): Promise<void> {
  const others = [...(await state.chats.all())].filter(([key]) => !Object.hasOwn(sizes, key));
  if (sumBy(others, ([, chat]) => chat.turnCount) + sum(Object.values(sizes)) > LIMITS.turns)
    throw new Refusal('too-many-turns', 'The store holds at most 1 million messages. Leave some chats out.');
  if (statements.length > 0 && state.graph.memories.countWithoutMentions + statements.length > LIMITS.memories)
    throw new Refusal('too-many-memories', 'The store holds 100,000 memories. Forget some to add more.');
}

const chosenChats = ({ author, leftOut, restored = [] }: ImportChoices): unknown => [author, leftOut, restored];

export async function startImport(context: Context, request: RequestOf<'startImport'>): Promise<ImportRecord> {
  const { signature, choices, sites, statements } = request;
  let record = await context.change(async (change) => {
    const { profile } = change.state;
    checkConsent(profile.settings);
    await refuseIfNoRoom(change, request);
    const unfinished = (await change.store.list('imports'))
      .map(([, other]) => other)
      .find((other) => !other.isFinished && other.signature === signature);
    const opened = unfinished ?? {
      id: crypto.randomUUID(),
      at: change.now,
      signature,
      choices,
      sites,
      owner: defaultAccount(profile),
      spaces: [],
      upTo: 0,
      isFinished: false,
      chats: 0,
      turns: 0,
      statements: 0,
      unchanged: 0,
    };
    // `upTo` counts only the chosen chats, so different choices must start again from the first chat.
    if (!isEqual(chosenChats(opened.choices), chosenChats(choices)))
      Object.assign(opened, { choices, upTo: 0, unchanged: 0 });
    change.writes.put('imports', opened.id, opened);
    change.notifyPages();
    return opened;
  });
  for (const batch of await misplacedChats(context, record, request))
    record = await updateImport(context, record.id, (change, current) => moveChats(change, current, batch));
  const state = await context.state();
  const checks = { known: knownLines(state), checkLine: createLineChecker(state) };
  for (const batch of chunk(statements, LINES_PER_BATCH)) {
    record = await updateImport(context, record.id, async (change, current) => {
      for (const line of batch) await importLine(change, current, line, checks);
    });
  }
  return record;
}

export async function importChats(context: Context, { id, chats, upTo }: RequestOf<'importChats'>): Promise<void> {
  const refusal = chats.map(({ turns }) => chatLimitError(turns)).find(Boolean);
  if (refusal) throw refusal;
  await updateImport(context, id, async (change, record) => {
    if (upTo <= record.upTo) return;
    record.upTo = upTo;
    const restored = new Set(record.choices.restored);
    // Each chat starts with a read from the store, which lets any waiting recall run first.
    for (const chat of chats) {
      const restoredCount = restored.has(siteKey(chat.site, chat.id))
        ? await restoreErasedChat(change, record, chat)
        : 0;
      const added = restoredCount + (await importChat(change, record, chat));
      await recordTurnsInImport(
        change,
        siteKey(chat.site, chat.id),
        id,
        chat.turns.map((turn) => turn.id),
      );
      record.turns += added;
      record[added > 0 ? 'chats' : 'unchanged']++;
    }
  });
}

export const finishImport = (context: Context, { id }: RequestOf<'finishImport'>): Promise<ImportRecord> =>
  updateImport(context, id, (change, record) => {
    Object.assign(record, { isFinished: true, choices: { leftOut: [] } });
    change.notifyPages();
  });
