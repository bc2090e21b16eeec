// Memories for people and other programs to read. Unlike a backup, these files hold no chats and cannot be restored.
import { groupBy } from 'es-toolkit';
import type { Heading, List, RootContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import Papa from 'papaparse';
import { KINDS, type Kind } from '../../domain/claim';
import type { MemoryRow, Status } from '../../domain/memory';
import type { Ask } from '../../domain/protocol';
import type { MemoryFilter } from '../../domain/protocol/library';
import { dayOf } from '../../text/dates';

export const EXPORT_FORMATS = ['md', 'json', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** In the user's language. */
export interface ExportNames {
  title: string;
  kinds: Record<Kind, string>;
  statuses: Record<Status, string>;
  account(owner: string): string;
  space(space: string): string;
}

const PAGE = 500;
const COLUMNS = [
  'text',
  'kind',
  'status',
  'topic',
  'account',
  'space',
  'pinned',
  'confidence',
  'created',
  'confirmed',
  'replaces',
];
/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/%eE+-]+$|^(?:true|false)$/i;

const recordOf = (row: MemoryRow, names: ExportNames): object => ({
  text: row.text,
  kind: row.kind,
  status: row.status,
  topic: row.topic,
  account: names.account(row.owner),
  space: names.space(row.space),
  pinned: row.pinned,
  confidence: Number(row.confidence.toFixed(2)),
  created: new Date(row.createdAt),
  confirmed: new Date(row.confirmedAt),
  replaces: row.replacedText,
});

const heading = (depth: Heading['depth'], value: string): Heading => ({
  type: 'heading',
  depth,
  children: [{ type: 'text', value }],
});

function listOf(rows: MemoryRow[], names: ExportNames): List {
  const lines = rows.map(({ text, status, confirmedAt }) => {
    const notes = [dayOf(confirmedAt), ...(status === 'active' ? [] : [names.statuses[status]])];
    return `${text.replaceAll(/\s+/g, ' ')} (${notes.join(', ')})`;
  });
  return {
    type: 'list',
    spread: false,
    children: lines.map((value) => ({
      type: 'listItem',
      children: [{ type: 'paragraph', children: [{ type: 'text', value }] }],
    })),
  };
}

function markdownOf(rows: MemoryRow[], names: ExportNames): string {
  const children: RootContent[] = [heading(1, names.title)];
  for (const inScope of Object.values(groupBy(rows, ({ owner, space }) => `${owner}/${space}`))) {
    const [{ owner, space }] = inScope as [MemoryRow];
    children.push(heading(2, [names.account(owner), names.space(space)].filter(Boolean).join(' · ')));
    const byKind = groupBy(inScope, ({ kind }) => kind);
    for (const kind of KINDS)
      if (byKind[kind]) children.push(heading(3, names.kinds[kind]), listOf(byKind[kind], names));
  }
  return toMarkdown({ type: 'root', children }, { bullet: '-' });
}

const WRITERS: Record<ExportFormat, (rows: MemoryRow[], names: ExportNames) => string> = {
  md: markdownOf,
  json: (rows, names) =>
    `${JSON.stringify(
      rows.map((row) => recordOf(row, names)),
      undefined,
      2,
    )}\n`,
  // Without the byte order mark Excel garbles Chinese.
  csv: (rows, names) =>
    `\ufeff${Papa.unparse({ fields: COLUMNS, data: rows.map((row) => recordOf(row, names)) }, { escapeFormulae: NOT_TAKEN_AS_TEXT })}`,
};

export async function exportMemories(
  ask: Ask,
  format: ExportFormat,
  names: ExportNames,
  filter: MemoryFilter = {},
): Promise<string> {
  const rows: MemoryRow[] = [];
  for (let total = 1; rows.length < total;) {
    const page = await ask('listMemories', { ...filter, sort: 'oldest', offset: rows.length, limit: PAGE });
    rows.push(...page.rows);
    total = page.total;
  }
  return WRITERS[format](rows, names);
}
