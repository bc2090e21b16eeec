// Finds and reads the lists among the dropped files. A list has no fixed format, so it is recognised by file name.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { ImportProblem, type Problem } from '../../../domain/import-problem';
import { LIMITS } from '../../../domain/limits';
import type { InputFile } from '../files';
import { refuseIfTooMany } from './list-size';
import { readList, type List } from './read-list';

const LIST = /\.(?:md|markdown|mdc|txt|text|csv|tsv|json|jsonl|ndjson)$/i;
/** Instruction files for coding agents in a repository. A copy may be named "CLAUDE (1).md". */
const AGENT_FILE =
  /(?:^|\/)(?:(?:claude|agents?|gemini)(?:\.local|\.override)?(?: \(\d+\)| copy(?: \d+)?)?\.md(?:\.txt)?|\.(?:cursor|windsurf|cline)rules)$|[-.]instructions\.md$|\.mdc$|(?:^|\/)\.claude\/rules\/.*\.md$/i;
const MEMORY_INDEX = /(?:^|\/)MEMORY\.md$/;
const IGNORED_PATH = /(?:^|\/)(?:node_modules|\.git|\.?venv|vendor|__MACOSX)\/|(?:^|\/)\._/;
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'gb18030', 'big5'];

const NO_LIST: List = { items: [], leftOut: { 'other-files': 1 } };

const folderOf = ({ name }: InputFile): string => name.slice(0, name.lastIndexOf('/') + 1);

const isListFile = ({ name }: InputFile): boolean =>
  (LIST.test(name) || AGENT_FILE.test(name)) && !IGNORED_PATH.test(name);

/** Lists that were dropped together with a site's export. Files inside its zip or folder belong to the export. */
export const listsBesideExport = (sources: InputFile[]): InputFile[] =>
  sources.filter((one) => isListFile(one) && one.depth === 0 && !folderOf(one) && !/\.json$/i.test(one.name));

async function textIn(source: InputFile): Promise<string> {
  if (source.size > LIMITS.listBytes) throw new ImportProblem('list-too-large');
  const bytes = new Uint8Array(await (await source.blob()).arrayBuffer());
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LIMITS.listBytes });
  if (!encoding) throw new ImportProblem('not-an-export');
  // The detector uses Python's names for encodings.
  return legacyHookDecode(bytes, encoding.replace(/-sig$|-(?=[lb]e$)/i, ''));
}

/**
 * Blanks the lines of a memory folder's index, which only repeat its files. An empty item is kept, or the heading above
 * would be read as a statement.
 */
const withoutIndexLines = (text: string, folder: string, names: Set<string>): string =>
  text.replace(/^[-*] \[[^\]\n]*\]\((?:\.\/)?([^)\n]+)\).*/gm, (line, file: string) =>
    names.has(folder + file) ? '- []()' : line,
  );

export interface ListFiles {
  lists: (List & { name: string })[];
  problems: Problem[];
}

export async function readListFiles(sources: InputFile[]): Promise<ListFiles> {
  const candidates = sources.filter((source) => isListFile(source) && source.size > 0);
  const names = new Set(candidates.map(({ name }) => name));
  const memoryFolders = new Set(candidates.filter(({ name }) => MEMORY_INDEX.test(name)).map(folderOf));
  const isAgentFile = (source: InputFile): boolean =>
    AGENT_FILE.test(source.name) || (memoryFolders.has(folderOf(source)) && source.name.endsWith('.md'));
  // If a whole repository was dropped, skip its README and data files.
  const isRepository = candidates.some((source) => isAgentFile(source) && folderOf(source));
  const read: ListFiles = { lists: [], problems: [] };
  let count = 0;
  for (const source of candidates.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const { name } = source;
    if (isRepository && folderOf(source) && !isAgentFile(source)) {
      read.lists.push({ ...NO_LIST, name });
      continue;
    }
    try {
      const text = await textIn(source);
      const list = await readList(
        MEMORY_INDEX.test(name) ? withoutIndexLines(text, folderOf(source), names) : text,
        name,
      );
      if (isAgentFile(source)) for (const item of list.items) item.neverCore = true;
      count += list.items.length;
      read.lists.push({ ...(list.items.length === 0 && /\.json$/i.test(name) ? NO_LIST : list), name });
    } catch (error) {
      if (!(error instanceof ImportProblem || error instanceof DOMException)) throw error;
      read.problems.push({ code: error instanceof ImportProblem ? error.code : 'unreadable', file: name });
    }
    refuseIfTooMany(count);
  }
  return read;
}
