import { chunk, isEqual, sum, sumBy } from 'es-toolkit';
import type { LineDetails } from '../../domain/chat';
import { refusalOverLimits } from '../../domain/chat-limits';
import { LISTED } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { RequestOf } from '../../domain/protocol';
import type { ImportRecord, ListedStatement } from '../../domain/protocol/import';
import { Refusal } from '../../domain/refusal';
import { defaultOwner } from '../../domain/scope';
import { keyedHash } from '../../text/hash';
import { foldedLetters } from '../../text/letters';
import type { Context } from '../context';
import type { Change } from '../state/change';
import { isPausedAt } from '../state/pauses';
import { takeIn } from './take-in';

const STATEMENTS_AT_ONCE = 100;

export async function listImports({ store }: Pick<Context, 'store'>): Promise<ImportRecord[]> {
  return (await store.list('imports')).map(([, record]) => record).toSorted((a, b) => b.at - a.at);
}

/** Changes an import's record in the same transaction as the work that it counts. */
function advance(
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
  if (statements.length > 0 && state.ledger.memories.all.size + statements.length > LIMITS.memories)
    throw new Refusal('too-many-memories', 'The store holds 100,000 memories. Forget some to add more.');
}

/**
 * A statement becomes a chat of one message, named by a hash of its words. So it has a date and a source, is never
 * stored twice, gives way to what the user says later, and once forgotten stays so.
 */
async function takeInStatement(change: Change, record: ImportRecord, statement: ListedStatement): Promise<void> {
  const { site, about, isMention, neverCore, at, origin, project, title } = statement;
  const { profile } = change.state;
  const text = about ? `${about.replaceAll('\n', ' ')}\n${statement.text}` : statement.text;
  const within = typeof project === 'object' ? project.id : '';
  const id = LISTED + keyedHash(profile.hashKey, `${within}/${foldedLetters(text)}`);
  // Nothing dated within a pause is kept, and the user has asked for this.
  const pause = profile.pauses.find((one) => isPausedAt([one], record.at));
  const turns = [{ id, role: 'user' as const, text, at: at ?? (pause ? pause.from - 1 : record.at) }];
  const line: LineDetails = { quotes: about ? ['about'] : [], isMention, neverCore, undated: at ? undefined : true };
  const chat = { site, id, url: '', title, project, turns };
  record.statements += await takeIn(change, record, chat, { listed: origin, line });
}

export async function startImport(context: Context, request: RequestOf<'startImport'>): Promise<ImportRecord> {
  const { signature, choices, sites, statements } = request;
  let record = await context.change(async (change) => {
    const { profile } = change.state;
    if (!profile.settings.consented) throw new Refusal('not-set-up', 'Keepsake has not been set up yet.');
    await refuseIfNoRoom(change, request);
    const unfinished = (await listImports(change)).find((other) => !other.isFinished && other.signature === signature);
    const opened = unfinished ?? {
      id: crypto.randomUUID(),
      at: change.now,
      signature,
      choices,
      sites,
      owner: defaultOwner(profile),
      spaces: [],
      upTo: 0,
      isFinished: false,
      chats: 0,
      turns: 0,
      statements: 0,
      unchanged: 0,
    };
    // `upTo` counts chosen chats, so with other choices the files are gone through again.
    if (!isEqual(opened.choices.leftOut, choices.leftOut) || opened.choices.author !== choices.author)
      Object.assign(opened, { choices, upTo: 0, unchanged: 0 });
    change.writes.put('imports', opened.id, opened);
    change.announce();
    return opened;
  });
  for (const batch of chunk(statements, STATEMENTS_AT_ONCE)) {
    record = await advance(context, record.id, async (change, current) => {
      for (const statement of batch) await takeInStatement(change, current, statement);
    });
  }
  return record;
}

export async function importChats(context: Context, { id, chats, upTo }: RequestOf<'importChats'>): Promise<void> {
  const refusal = chats.map(({ turns }) => refusalOverLimits(turns)).find(Boolean);
  if (refusal) throw refusal;
  await advance(context, id, async (change, record) => {
    if (upTo <= record.upTo) return;
    record.upTo = upTo;
    // Each chat starts with a read of the store, which gives way to any recall that is waiting.
    for (const chat of chats) {
      const added = await takeIn(change, record, chat);
      record.turns += added;
      record[added > 0 ? 'chats' : 'unchanged']++;
    }
  });
}

export const finishImport = (context: Context, { id }: RequestOf<'finishImport'>): Promise<ImportRecord> =>
  advance(context, id, (change, record) => {
    Object.assign(record, { isFinished: true, choices: { leftOut: [] } });
    change.announce();
  });
