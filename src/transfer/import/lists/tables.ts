// Tables: in Markdown, in a CSV file, or copied from a spreadsheet.
import { isEqual, maxBy, zipObject } from 'es-toolkit';
import Papa from 'papaparse';
import { ImportProblem } from '../../../domain/import-problem';
import type { DateReader } from './dates';
import { isName } from './lines';
import type { ListPart } from './list-item';
import { BULLET } from './marks';
import { fieldName, isKnownField, readRecord, textColumn } from './records';

/** A title and notes may stand above the header. */
const HEADER_WITHIN = 20;
const TOTAL = /^(?:(?:grand |sub)?total|合计|总计):?$/i;
const SAYS_NOTHING =
  /^(?:|#|no|id|key|field|item|value|details?|description|attribute|property|项目|字段|值|说明|序号)$/i;

function recordsOf([header, ...rows]: string[][], readDate: DateReader, separator = ''): ListPart[] {
  const column = textColumn(header!);
  return rows
    .filter((row) => !isEqual(row, header) && !TOTAL.test(row[column] || (row[0] ?? '')))
    .map((row) => {
      // In a file typed by hand, the text may hold the separator without being quoted.
      const extra = Math.max(0, row.findLastIndex((cell) => cell !== '') + 1 - header!.length);
      const cells = row.toSpliced(column, extra + 1, row.slice(column, column + extra + 1).join(separator));
      return readRecord(zipObject(header!, cells), readDate) ?? 'no-text';
    });
}

/** A table in a text. Unless it is a list of memories, each row becomes a line in which the cells keep their headings. */
export function readTable(table: string[][], readDate: DateReader): ListPart[] {
  const [header, ...rows] = table as [string[], ...string[][]];
  const isKnown = (name: string, i: number): boolean =>
    i === textColumn(header) || isKnownField(name) || SAYS_NOTHING.test(name);
  if (textColumn(header) >= 0 && !/^notes?$/.test(fieldName(header[textColumn(header)]!)) && header.every(isKnown))
    return recordsOf(table, readDate);
  return rows.map((row) => {
    const cells = row.flatMap((cell, i) =>
      /[^\s–—-]/.test(cell) ? { cell, name: SAYS_NOTHING.test(header[i]!) ? '' : header[i]! } : [],
    );
    const text = cells
      .map(({ name, cell }, i) => (name ? `${i > 0 ? '; ' : ''}${name}: ` : i > 0 ? ': ' : '') + cell)
      .join('');
    return /\p{L}/u.test(text) ? { text } : 'no-text';
  });
}

const filled = (row: string[]): string[] => row.filter((cell) => cell.trim());

function parsed(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, preview, newline: '\n', skipEmptyLines: 'greedy' });
}

const isHeader = (row: string[]): boolean =>
  textColumn(row) >= 0 &&
  row.every((cell) => isName(cell.trim()) && !BULLET.test(cell) && !/\n|^[\d\s./:TZ-]{4,}$/.test(cell));

/** The rows under a header that names a column for the text. In any file but a CSV, they must fit the header. */
export function readCsv(text: string, isCsvFile: boolean, readDate: DateReader): ListPart[] | undefined {
  const headers = [',', ';', '\t', ...(isCsvFile ? ['|'] : [])].flatMap((delimiter) => {
    const rows = parsed(text, delimiter, HEADER_WITHIN + 20).data;
    return rows.slice(0, HEADER_WITHIN).flatMap((row, at) => {
      const below = rows.slice(at + 1);
      const fits =
        filled(row).length > 1 && below.filter(({ length }) => length >= row.length).length > below.length / 2;
      return isHeader(row) && (isCsvFile || fits) ? { delimiter, at, width: filled(row).length } : [];
    });
  });
  const header = maxBy(headers, ({ width, at }) => width - at / HEADER_WITHIN);
  if (!header) return isCsvFile ? withoutHeader(text, readDate) : undefined;
  const { data, errors } = parsed(text, header.delimiter);
  if (errors.some(({ code }) => code === 'MissingQuotes')) throw new ImportProblem('open-quote');
  return recordsOf(data.slice(header.at), readDate, header.delimiter);
}

/** Without a header, a row may hold a statement and its date. With more, nobody can tell which is the statement. */
function withoutHeader(text: string, readDate: DateReader): ListPart[] {
  const { data, meta } = Papa.parse<string[]>(text, { newline: '\n', skipEmptyLines: 'greedy' });
  const rows = data.map((row) => ({
    words: filled(row).filter((cell) => !readDate(cell)),
    date: row.find((cell) => readDate(cell)),
  }));
  // People put a space after a comma, and programs do not.
  if (rows.some(({ words }) => words.slice(1).some((cell) => /^[^ \d]/.test(cell))))
    throw new ImportProblem('no-text-column');
  return rows.map(({ words, date }) => readRecord({ text: words.join(meta.delimiter), date }, readDate)!);
}
