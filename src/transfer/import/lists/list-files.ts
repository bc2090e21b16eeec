// Which of the dropped files are lists, and what they hold. A list has no shape of its own, so this goes by name.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { ImportProblem, type Problem } from '../../../domain/import-problem';
import { LIMITS } from '../../../domain/limits';
import type { Source } from '../files';
import { refuseIfTooMany } from './list-size';
import { readList, type List } from './read-list';

const LIST = /\.(?:md|markdown|mdc|txt|text|csv|tsv|json|jsonl|ndjson)$/i;
/** What coding agents read in a repository. A copy may be called "CLAUDE (1).md". */
const FOR_AGENTS =
  /(?:^|\/)(?:(?:claude|agents?|gemini)(?:\.local|\.override)?(?: \(\d+\)| copy(?: \d+)?)?\.md(?:\.txt)?|\.(?:cursor|windsurf|cline)rules)$|[-.]instructions\.md$|\.mdc$|(?:^|\/)\.claude\/rules\/.*\.md$/i;
const MEMORY_INDEX = /(?:^|\/)MEMORY\.md$/;
const NOT_THE_USERS = /(?:^|\/)(?:node_modules|\.git|\.?venv|vendor|__MACOSX)\/|(?:^|\/)\._/;
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'gb18030', 'big5'];

const NO_LIST: List = { items: [], leftOut: { 'other-files': 1 } };

const folderOf = ({ name }: Source): string => name.slice(0, name.lastIndexOf('/') + 1);

const isListFile = ({ name }: Source): boolean =>
  (LIST.test(name) || FOR_AGENTS.test(name)) && !NOT_THE_USERS.test(name);

/** Lists that were dropped beside a site's export. What lies in its zip or folder is a part of it. */
export const looseNotes = (sources: Source[]): Source[] =>
  sources.filter((one) => isListFile(one) && one.depth === 0 && !folderOf(one) && !/\.json$/i.test(one.name));

async function textIn(source: Source): Promise<string> {
  if (source.size > LIMITS.listBytes) throw new ImportProblem('list-too-large');
  const bytes = new Uint8Array(await (await source.blob()).arrayBuffer());
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LIMITS.listBytes });
  if (!encoding) throw new ImportProblem('not-an-export');
  // It spells the names as Python does.
  return legacyHookDecode(bytes, encoding.replace(/-sig$|-(?=[lb]e$)/i, ''));
}

/**
 * The index of a memory folder has one line for each file, which only repeats it. An empty item stays, or the
 * heading above would be taken for a statement.
 */
const withoutIndexLines = (text: string, folder: string, names: Set<string>): string =>
  text.replace(/^[-*] \[[^\]\n]*\]\((?:\.\/)?([^)\n]+)\).*/gm, (line, file: string) =>
    names.has(folder + file) ? '- []()' : line,
  );

export interface ListFiles {
  lists: (List & { name: string })[];
  problems: Problem[];
}

export async function readListFiles(sources: Source[]): Promise<ListFiles> {
  const candidates = sources.filter((source) => isListFile(source) && source.size > 0);
  const names = new Set(candidates.map(({ name }) => name));
  const memoryFolders = new Set(candidates.filter(({ name }) => MEMORY_INDEX.test(name)).map(folderOf));
  const isForAgents = (source: Source): boolean =>
    FOR_AGENTS.test(source.name) || (memoryFolders.has(folderOf(source)) && source.name.endsWith('.md'));
  // Of a whole repository, its README and its data are not wanted.
  const isRepository = candidates.some((source) => isForAgents(source) && folderOf(source));
  const read: ListFiles = { lists: [], problems: [] };
  let count = 0;
  for (const source of candidates.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const { name } = source;
    if (isRepository && folderOf(source) && !isForAgents(source)) {
      read.lists.push({ ...NO_LIST, name });
      continue;
    }
    try {
      const text = await textIn(source);
      const list = await readList(
        MEMORY_INDEX.test(name) ? withoutIndexLines(text, folderOf(source), names) : text,
        name,
      );
      if (isForAgents(source)) for (const item of list.items) item.neverCore = true;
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
