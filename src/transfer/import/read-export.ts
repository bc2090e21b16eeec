import { sumBy } from 'es-toolkit';
import { ImportProblem, type Problem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';
import type { ExportItem, ExportReader } from '../../sites/export-reader';
import { openExportReaders } from '../../sites/export-readers';
import { SizeBudget, detectFileType, toInputFile, streamText, unzip, type InputFile } from './files';
import { jsonRecords, OVERSIZED } from './json-records';

export type ParsedItem =
  | (ExportItem & { site: string })
  | { type: 'oversized' }
  /** A file that could not be read. It may be unrelated to the export, such as an attachment. */
  | ({ type: 'problem' } & Problem);

/** Receives the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** The state of one pass over the files. */
interface ReadState {
  allowance: SizeBudget;
  readers: ExportReader[];
  /** The files that no reader has recognised so far. */
  files: InputFile[];
}

function problemOf(error: unknown, { name }: InputFile): ImportProblem {
  if (error instanceof ImportProblem) return new ImportProblem(error.code, error.file ?? name);
  return new ImportProblem(error instanceof DOMException ? 'unreadable' : 'damaged', name);
}

function take(readers: ExportReader[], record: unknown): ParsedItem[] | undefined {
  for (const reader of readers) {
    const exported = reader.take(record);
    if (exported) return exported.map((one) => ({ ...one, site: reader.site }));
  }
  return undefined;
}

async function* readFile(
  source: InputFile,
  shape: 'json' | 'html',
  { readers, files }: ReadState,
  onProgress: OnProgress,
): AsyncGenerator<ParsedItem> {
  const text = (): AsyncIterable<string> => streamText(source, (bytes) => onProgress(bytes / source.size));
  const lists = shape === 'json' ? [jsonRecords(text())] : readers.flatMap((one) => one.recordsInPage?.(text()) ?? []);
  let [isKnown, chatSite, unknownCount] = [false, '', 0];
  try {
    for (const records of lists) {
      for await (const record of records) {
        const found: ParsedItem[] | undefined = record === OVERSIZED ? [{ type: 'oversized' }] : take(readers, record);
        if (found) isKnown = true;
        else unknownCount++;
        if (found?.[0]?.type === 'chat') chatSite = found[0].site;
        yield* found ?? [];
        // Stop early: it is not an export, and it is too long to be a list.
        if (!isKnown && unknownCount > LIMITS.memories) break;
      }
    }
  } catch (error) {
    const problem = problemOf(error, source);
    if (isKnown) throw problem;
    yield { type: 'problem', code: problem.code, file: problem.file };
  }
  if (!isKnown) files.push(source);
  // In a file of chats, count each unrecognised record as an unreadable chat.
  while (chatSite && unknownCount-- > 0) yield { type: 'unreadable', site: chatSite };
}

async function* readSource(source: InputFile, pass: ReadState, onProgress: OnProgress): AsyncGenerator<ParsedItem> {
  let contents: AsyncIterable<ParsedItem> | ParsedItem[] = [];
  try {
    const shape = await detectFileType(source);
    if (shape === 'zip') contents = readSources(await unzip(source, pass.allowance), pass, onProgress);
    else if (shape) contents = readFile(source, shape, pass, onProgress);
    else pass.files.push(source);
  } catch (error) {
    const problem = problemOf(error, source);
    if (problem.code === 'too-large' || problem.code === 'too-many-files') throw problem;
    contents = [{ type: 'problem', code: problem.code, file: problem.file }];
  }
  yield* contents;
}

async function* readSources(sources: InputFile[], pass: ReadState, onProgress: OnProgress): AsyncGenerator<ParsedItem> {
  const total = sumBy(sources, ({ size }) => size) || 1;
  let done = 0;
  // Use a fixed order, so that an import can resume where it stopped.
  for (const source of sources.toSorted((a, b) => a.name.localeCompare(b.name, 'en') || a.size - b.size)) {
    yield* readSource(source, pass, (share) => onProgress((done + share * source.size) / total));
    onProgress((done += source.size) / total);
  }
}

/**
 * Yields everything in the dropped files, one item at a time. Throws an `ImportProblem` if the export itself is broken.
 * `unpacked` collects the files that are not part of a known export and may be lists.
 */
export async function* readExport(
  files: File[],
  onProgress: OnProgress,
  unpacked: InputFile[] = [],
): AsyncGenerator<ParsedItem> {
  const pass = { allowance: new SizeBudget(), readers: openExportReaders(), files: unpacked };
  pass.allowance.spend(files);
  yield* readSources(files.map(toInputFile), pass, onProgress);
  for (const { end, site } of pass.readers) yield* (end?.() ?? []).map((one) => ({ ...one, site }));
}
