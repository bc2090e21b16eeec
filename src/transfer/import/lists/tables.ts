// Reads tables: in Markdown, in a CSV file, or copied from a spreadsheet.
import { isEqual, maxBy, zipObject } from 'es-toolkit';
import Papa from 'papaparse';
import { ImportProblem } from '../../../domain/import-problem';
import { LIMITS } from '../../../domain/limits';
import { shorten } from '../../../text/sentences';
import type { DateReader } from './dates';
import { isShortPhrase } from './lines';
import type { ListPart } from './list-item';
import { hasMoreLines, MAX_LINES, refuseIfTooMany } from './list-size';
import { BULLET } from './marks';
import { fieldName, isKnownField, readRecord, textColumn } from './records';

/** A title and notes may come before the header. */
const MAX_HEADER_ROW = 20;
const PREVIEW_CHARACTERS = 1_000_000;
const TOTAL = /^(?:(?:grand |sub)?total|合计|总计):?$/i;
const GENERIC_COLUMN =
  /^(?:|#|no|id|key|field|item|value|details?|description|attribute|property|项目|字段|值|说明|序号)$/i;

/** Column names are shortened, because each is repeated for every row. */
const namesIn = (header: string[]): string[] => header.map((name) => shorten(name, LIMITS.nameCharacters));

function recordsOf([header, ...rows]: string[][], readDate: DateReader, separator = ''): ListPart[] {
  refuseIfTooMany(rows.length);
  const [column, names] = [textColumn(header!), namesIn(header!)];
  return rows
    .filter((row) => !isEqual(row, header) && !TOTAL.test(row[column] || (row[0] ?? '')))
    .map((row) => {
      // In a hand-typed file, the text may contain the separator without being quoted.
      const extra = Math.max(0, row.findLastIndex((cell) => cell !== '') + 1 - header!.length);
      const cells = row.toSpliced(column, extra + 1, row.slice(column, column + extra + 1).join(separator));
      return readRecord(zipObject(names.slice(0, cells.length), cells), readDate) ?? 'no-text';
    });
}

/** Reads a table inside a text. Unless it is a list of memories, each row becomes one line of "heading: cell" pairs. */
export function readTable(table: string[][], readDate: DateReader): ListPart[] {
  const [header, rows] = [namesIn(table[0]!), table.slice(1)];
  const isKnown = (name: string, i: number): boolean =>
    i === textColumn(header) || isKnownField(name) || GENERIC_COLUMN.test(name);
  if (textColumn(header) >= 0 && !/^notes?$/.test(fieldName(header[textColumn(header)]!)) && header.every(isKnown))
    return recordsOf(table, readDate);
  return rows.map((row) => {
    const cells = row.flatMap((cell, i) =>
      /[^\s–—-]/.test(cell) ? { cell, name: GENERIC_COLUMN.test(header[i]!) ? '' : header[i]! } : [],
    );
    const text = cells
      .map(({ name, cell }, i) => (name ? `${i > 0 ? '; ' : ''}${name}: ` : i > 0 ? ': ' : '') + cell)
      .join('');
    return /\p{L}/u.test(text) ? { text } : 'no-text';
  });
}

const filled = (row: string[]): string[] => row.filter((cell) => cell.trim());

/** An empty `delimiter` is guessed. */
function parseCsv(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  if (!preview && hasMoreLines(text, MAX_LINES)) throw new ImportProblem('list-too-large');
  return Papa.parse<string[]>(text, { delimiter, preview, newline: '\n', skipEmptyLines: 'greedy' });
}

const isHeader = (row: string[]): boolean =>
  textColumn(row) >= 0 &&
  row.every((cell) => isShortPhrase(cell.trim()) && !BULLET.test(cell) && !/\n|^[\d\s./:TZ-]{4,}$/.test(cell));

/**
 * Reads the rows under a header that has a text column. If the file is not a CSV file, the rows must match the header.
 */
export function readCsv(text: string, isCsvFile: boolean, readDate: DateReader): ListPart[] | undefined {
  const headers = [',', ';', '\t', ...(isCsvFile ? ['|', '，'] : [])].flatMap((delimiter) => {
    const rows = parseCsv(text.slice(0, PREVIEW_CHARACTERS), delimiter, MAX_HEADER_ROW + 20).data;
    return rows.slice(0, MAX_HEADER_ROW).flatMap((row, at) => {
      const below = rows.slice(at + 1);
      const fits =
        filled(row).length > 1 && below.filter(({ length }) => length >= row.length).length > below.length / 2;
      return isHeader(row) && (isCsvFile || fits) ? { delimiter, at, width: filled(row).length } : [];
    });
  });
  const header = maxBy(headers, ({ width, at }) => width - at / MAX_HEADER_ROW);
  if (!header) return isCsvFile ? withoutHeader(text, readDate) : undefined;
  const { data, errors } = parseCsv(text, header.delimiter);
  if (errors.some(({ code }) => code === 'MissingQuotes')) throw new ImportProblem('open-quote');
  return recordsOf(data.slice(header.at), readDate, header.delimiter);
}

/** Key-value rows such as "city,Graz". With two rows or fewer, the first may be an unknown header. */
const isPairs = (rows: string[][]): boolean =>
  rows.every((row) => row.length === 2) &&
  (rows[0]?.every((name) => GENERIC_COLUMN.test(name)) ||
    (rows.length > 2 && rows.every(([name, value]) => /^[\p{Ll}_]+$/u.test(name!) && !value!.startsWith(' '))));

/** Without a header, a row may have one text and a date. With more cells, the text cannot be identified. */
function withoutHeader(text: string, readDate: DateReader): ListPart[] {
  const { data, meta } = parseCsv(text, '');
  if (isPairs(data))
    return readTable(data[0]!.every((name) => GENERIC_COLUMN.test(name)) ? data : [['', ''], ...data], readDate);
  refuseIfTooMany(data.length);
  const rows = data.map((row) => ({
    words: filled(row).filter((cell) => !readDate(cell)),
    date: row.find((cell) => readDate(cell)),
  }));
  // People put a space after a comma, and programs do not.
  if (rows.some(({ words }) => words.slice(1).some((cell) => /^[^ \d]/.test(cell))))
    throw new ImportProblem('no-text-column');
  return rows.map(({ words, date }) => readRecord({ text: words.join(meta.delimiter), date }, readDate)!);
}
