// A line of a list is stored as a chat with one message. So it has a date and a source, can be replaced by what the
// user says later, and is redacted, forgotten and undone like any other text.
import { compact } from 'es-toolkit';
import type { LineDetails, Turn } from '../../domain/chat';
import type { Action, Choice, Signal } from '../../domain/claim';
import { ARCHIVE_AFTER } from '../../domain/memory';
import type { ImportRecord, ListLine } from '../../domain/protocol/import';

type Line = Pick<ListLine, 'text' | 'about' | 'assistant'>;

const quotesOf = (line: Line): LineDetails['quotes'] => (['about', 'assistant'] as const).filter((part) => line[part]);

export const turnTextOf = (line: Line): string =>
  [...quotesOf(line).map((part) => line[part]!.replace(/\s+/g, ' ')), line.text].join('\n');

/** The actions that recreate the status, pin and sending rule that the memory was exported with. */
function exportedStateOf(
  { exported, isMention }: ListLine,
  saidAt: number,
  record: ImportRecord,
): LineDetails['exported'] {
  if (!exported) return undefined;
  const { status, sending, pinned, everyChat, barredFrom, confirmedAt = saidAt, validUntil } = exported;
  const lastAt = Math.min(Math.max(saidAt, confirmedAt), record.at);
  const toAction = (choice: Choice | Signal, at = record.at): Action => ({ ...choice, id: record.id, at });
  const actions = [
    lastAt > saidAt && status !== 'pending' && !isMention && toAction({ type: 'confirm' }, lastAt),
    pinned && toAction({ type: 'pin' }),
    sending !== 'automatic' && toAction({ type: 'sending', rule: sending }),
    ...barredFrom.map((place) => toAction({ type: 'never-here', place })),
    status === 'archived' && toAction({ type: 'archive' }),
    status === 'superseded' && toAction({ type: 'retire' }),
    // It was active because it had been used, but an export does not say when.
    status === 'active' && !pinned && record.at - lastAt > ARCHIVE_AFTER && toAction({ type: 'used' }),
  ];
  return {
    actions: compact(actions),
    standing: everyChat || undefined,
    held: status === 'pending',
    validUntil: status === 'expired' ? Math.max(lastAt, validUntil ?? 0) : validUntil,
  };
}

export function lineDetailsOf(line: ListLine, { at }: Pick<Turn, 'at'>, record: ImportRecord): LineDetails {
  const { kind, isMention, exported } = line;
  const neverCore = line.neverCore ?? (exported?.everyChat === false || undefined);
  const undated = line.at === undefined || undefined;
  return {
    quotes: quotesOf(line),
    kind,
    isMention,
    neverCore,
    undated,
    exported: exportedStateOf(line, at, record),
  };
}
