// Exports memories for people, other programs and later import. Unlike a backup, an export contains no chats.
import { mapValues } from 'es-toolkit';
import Papa from 'papaparse';
import type { MemoryRow } from '../../domain/memory';
import type { Ask } from '../../domain/protocol';
import type { MemoryFilter } from '../../domain/protocol/library';
import type { Scope } from '../../domain/scope';
import { NEEDS_CSV_ESCAPE, projectOf, type ExportNames } from './format';
import { markdownOf } from './markdown';

export const EXPORT_FORMATS = ['md', 'json', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const PAGE = 500;

/** Add new fields at the end, so that a spreadsheet built on an earlier export still works. */
const FIELDS: Record<string, (row: MemoryRow, names: ExportNames) => unknown> = {
  text: (row) => row.text,
  kind: (row) => row.kind,
  status: (row) => row.status,
  topic: (row) => row.topic,
  account: (row, names) => names.account(row.owner),
  space: (row, names) => names.space(row.space),
  pinned: (row) => row.pinned,
  confidence: (row) => Number(row.confidence.toFixed(2)),
  created: (row) => new Date(row.createdAt),
  confirmed: (row) => new Date(row.confirmedAt),
  replaces: (row) => row.replacedText,
  about: (row) => row.context?.about,
  assistant: (row) => row.context?.assistant,
  mention: (row) => row.mention,
  sending: (row) => row.sending,
  barredFrom: (row) => row.barredFrom.join(' ') || undefined,
  everyChat: (row) => row.everyChat,
  undated: (row) => row.undated,
  until: (row) => row.validUntil && new Date(row.validUntil),
  project: (row) => projectOf(row.space),
};

const recordsOf = (rows: MemoryRow[], names: ExportNames): object[] =>
  rows.map((row) => mapValues(FIELDS, (valueIn) => valueIn(row, names)));

const WRITERS: Record<ExportFormat, (rows: MemoryRow[], names: ExportNames) => string> = {
  md: markdownOf,
  json: (rows, names) => `${JSON.stringify(recordsOf(rows, names), undefined, 2)}\n`,
  // Without the byte order mark, Excel garbles Chinese.
  csv: (rows, names) =>
    `\ufeff${Papa.unparse({ fields: Object.keys(FIELDS), data: recordsOf(rows, names) }, { escapeFormulae: NEEDS_CSV_ESCAPE })}`,
};

async function allRows(ask: Ask, filter: MemoryFilter): Promise<MemoryRow[]> {
  const rows: MemoryRow[] = [];
  for (let total = 1; rows.length < total;) {
    const page = await ask('listMemories', { ...filter, sort: 'oldest', offset: rows.length, limit: PAGE });
    rows.push(...page.rows);
    total = page.total;
  }
  return rows;
}

export async function exportMemories(
  ask: Ask,
  format: ExportFormat,
  names: ExportNames,
  filter: Partial<Scope> = {},
): Promise<string> {
  // `listMemories` returns mentions only when asked for them.
  const rows = [...(await allRows(ask, filter)), ...(await allRows(ask, { ...filter, status: 'mention' }))];
  return WRITERS[format](rows, names);
}
