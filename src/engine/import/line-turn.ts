// A line of a list is stored as a chat of one message. So it has a date and a source, gives way to what the user says
// later, and is redacted, forgotten and undone like any other words.
import { compact } from 'es-toolkit';
import type { LineDetails, Turn } from '../../domain/chat';
import type { Action, Choice, Signal } from '../../domain/claim';
import { ARCHIVE_AFTER } from '../../domain/memory';
import type { ImportRecord, ListedStatement } from '../../domain/protocol/import';

type Line = Pick<ListedStatement, 'text' | 'about' | 'assistant'>;

const quotesOf = (line: Line): LineDetails['quotes'] => (['about', 'assistant'] as const).filter((part) => line[part]);

export const turnTextOf = (line: Line): string =>
  [...quotesOf(line).map((part) => line[part]!.replace(/\s+/g, ' ')), line.text].join('\n');

/** The decisions that give a memory the status, pin and sending rule that it was exported with. */
function stateOf(
  { exported, isMention }: ListedStatement,
  saidAt: number,
  record: ImportRecord,
): LineDetails['exported'] {
  if (!exported) return undefined;
  const { status, sending, pinned, everyChat, barredFrom, confirmedAt = saidAt, validUntil } = exported;
  const lastAt = Math.min(Math.max(saidAt, confirmedAt), record.at);
  const decided = (choice: Choice | Signal, at = record.at): Action => ({ ...choice, id: record.id, at });
  const actions = [
    lastAt > saidAt && status !== 'pending' && !isMention && decided({ type: 'confirm' }, lastAt),
    pinned && decided({ type: 'pin' }),
    sending !== 'automatic' && decided({ type: 'sending', rule: sending }),
    ...barredFrom.map((place) => decided({ type: 'never-here', place })),
    status === 'archived' && decided({ type: 'archive' }),
    status === 'superseded' && decided({ type: 'retire' }),
    // It was kept alive by being used, and an export does not say when.
    status === 'active' && !pinned && record.at - lastAt > ARCHIVE_AFTER && decided({ type: 'used' }),
  ];
  return {
    actions: compact(actions),
    standing: everyChat || undefined,
    held: status === 'pending',
    validUntil: status === 'expired' ? Math.max(lastAt, validUntil ?? 0) : validUntil,
  };
}

export function lineDetailsOf(statement: ListedStatement, { at }: Pick<Turn, 'at'>, record: ImportRecord): LineDetails {
  const { kind, isMention, exported } = statement;
  const neverCore = statement.neverCore ?? (exported?.everyChat === false || undefined);
  const undated = statement.at === undefined || undefined;
  return {
    quotes: quotesOf(statement),
    kind,
    isMention,
    neverCore,
    undated,
    exported: stateOf(statement, at, record),
  };
}
