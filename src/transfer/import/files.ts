// Opens the dropped files and their zips. File types are detected by content, never by name.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { BlobReader, configure, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core.js';
import { sumBy } from 'es-toolkit';
import { ImportProblem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';

// The import already runs in its own worker.
configure({ useWebWorkers: false });

export interface InputFile {
  name: string;
  size: number;
  /** How many zips it is nested in. */
  depth: number;
  open(): ReadableStream<Uint8Array<ArrayBuffer>>;
  /** Needed for zips, which are read from the end. */
  blob(): Promise<Blob>;
}

export const toInputFile = (file: File): InputFile => ({
  name: file.name,
  size: file.size,
  depth: 0,
  open: () => file.stream(),
  blob: async () => file,
});

function fromZipEntry(entry: FileEntry, depth: number): InputFile {
  function open(): ReturnType<InputFile['open']> {
    const { readable, writable } = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>();
    entry
      .getData(writable, { checkCrc32: true, preventClose: true })
      .then(
        () => writable.close(),
        () => writable.abort(new ImportProblem(entry.encrypted ? 'password' : 'damaged')),
      )
      // The reader has cancelled the stream.
      .catch(() => undefined);
    return readable;
  }
  return { name: entry.filename, size: entry.uncompressedSize, depth, open, blob: () => new Response(open()).blob() };
}

/**
 * Checks the number of files and unpacked bytes against the limits. It uses the zip directories, so nothing is unpacked
 * first.
 */
export class SizeBudget {
  private files = 0;
  private bytes = 0;

  spend(files: { size: number }[]): void {
    this.files += files.length;
    this.bytes += sumBy(files, ({ size }) => size);
    if (this.files > LIMITS.exportFiles) throw new ImportProblem('too-many-files');
    if (this.bytes > LIMITS.exportBytes) throw new ImportProblem('too-large');
  }

  /** A zip is counted by its contents, so remove the zip itself from the totals. */
  refund({ size }: InputFile): void {
    this.files--;
    this.bytes -= size;
  }
}

export async function unzip(zip: InputFile, budget: SizeBudget): Promise<InputFile[]> {
  if (zip.depth >= LIMITS.zipDepth) throw new ImportProblem('zips-too-deep');
  budget.refund(zip);
  // Entry names are never used as paths, so no name is unsafe.
  const reader = new ZipReader(new BlobReader(await zip.blob()), { filenameValidation: 'tolerant' });
  const sources: InputFile[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      budget.spend([{ size: entry.uncompressedSize }]);
      if (!entry.directory) sources.push(fromZipEntry(entry, zip.depth + 1));
    }
  } catch (error) {
    // The file starts like a zip, but the directory at its end is missing.
    throw error instanceof ImportProblem ? error : new ImportProblem('cut-off');
  }
  return sources;
}

// An opening bracket is not enough, because a dated list of memories starts with one too.
export const JSON_OPENING = /^\s*(?:\[\s*(?:["[\]{]|[\w.+-]+\s*,|$)|\{\s*(?:["}]|$))/;

export const OWN_FILE = /^\s*\{\s*"format":\s*"keepsake-/;

const encodingOf = (head: Uint8Array): string => getBOMEncoding(head) ?? 'utf-8';

export async function detectFileType(source: InputFile): Promise<'zip' | 'json' | 'html' | undefined> {
  if (source.size === 0) return undefined;
  for await (const head of source.open()) {
    const text = new TextDecoder(encodingOf(head)).decode(head.subarray(0, 4096));
    if (text.startsWith('PK')) return /^PK[^\w\s]/.test(text) ? 'zip' : undefined;
    if (OWN_FILE.test(text)) throw new ImportProblem('own-file');
    if (JSON_OPENING.test(text)) return 'json';
    return /^\s*</.test(text) ? 'html' : undefined;
  }
  return undefined;
}

export async function* streamText(source: InputFile, onRead: (bytes: number) => void): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let bytes = 0;
  for await (const chunk of source.open()) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    yield decoder.decode(chunk, { stream: true });
    onRead((bytes += chunk.length));
  }
}
