// Reads the items of a list in any supported format.
import { countBy, memoize, uniqBy } from 'es-toolkit';
import { ImportProblem } from '../../../domain/import-problem';
import type { LeftOutCounts } from '../../../domain/left-out';
import { LIMITS } from '../../../domain/limits';
import { findSecrets, REDACTED } from '../../../text/secrets';
import { JSON_OPENING, OWN_FILE } from '../files';
import { jsonRecords } from '../json-records';
import { dateReaderFor, type DateReader } from './dates';
import { splitFrontMatter } from './front-matter';
import { CONTEXT_SEPARATOR, isItem, joinContext, type ListItem, type ListPart } from './list-item';
import { flatMapWithinLimit, isTextTooLarge, refuseIfTooMany } from './list-size';
import { blocksOf, isList } from './markdown';
import { readNote, readSiteNote } from './notes';
import { readOwnMarkdown } from './own-exports';
import { readJson } from './read-json';
import { readMarkdown } from './read-markdown';
import { readCsv } from './tables';

export interface List {
  items: ListItem[];
  leftOut: LeftOutCounts;
}

/** JSON is read in chunks, so that reading can stop at the limit. */
const CHUNK = /[^]{1,50000}/gu;
const COMMENTED_JSON = /^\s*\/[/*]/;

/** Normalises line ends, and removes invisible characters and terminal colour codes. */
const normaliseText = (text: string): string =>
  text
    .replace(/\r{1,2}\n|[\r\u2028\u2029\u0085]/g, '\n')
    .replace(/[\ufeff\u200b]|\p{Cc}\[[\d;]*m|\p{Cc}(?<![\n\t])/gu, '')
    .normalize();

const hasSecret = (words: string): boolean =>
  words !== '' && (words.includes(REDACTED) || findSecrets(words).length > 0);

function checkPart(part: ListPart, contextHasSecret: typeof hasSecret): ListPart {
  if (!isItem(part)) return part;
  const { text, about = '', assistant = '' } = part;
  if ([text, about, assistant].some(({ length }) => length > LIMITS.memoryCharacters)) return 'too-long';
  const lead = about.split(CONTEXT_SEPARATOR).at(-1);
  // Under "Wifi password", a single word is the secret.
  const texts = [text, assistant, lead && !text.includes(' ') ? `${lead}: ${text}` : ''];
  return contextHasSecret(about) || texts.some(hasSecret) ? 'secret' : part;
}

/** A key for finding duplicates. It ignores only case, spacing and a final full stop, because "C" and "C++" differ. */
export const itemKey = ({ about, text, author, keptIn }: ListItem): string =>
  JSON.stringify([author, keptIn, about, text.replace(/[.。!！]$/, '')])
    .toLowerCase()
    .replace(/\s+/g, ' ');

function listOf(parts: ListPart[]): List {
  // Many items share one context.
  const contextHasSecret = memoize(hasSecret);
  const all = parts.map((part) => checkPart(part, contextHasSecret));
  // Of two duplicates, keep the one with the later date.
  const latestFirst = all.filter(isItem).toSorted((a, b) => (b.at ?? 0) - (a.at ?? 0));
  const kept = new Set<ListPart>(uniqBy(latestFirst, itemKey));
  return {
    items: all.filter(isItem).filter((item) => kept.has(item)),
    leftOut: countBy(
      all.filter((part) => typeof part === 'string'),
      (why) => why,
    ),
  };
}

/** A record's text may be a whole note in Markdown. */
function expandNotes(parts: ListPart[], readDate: DateReader): ListPart[] {
  return flatMapWithinLimit(parts, (part) => {
    if (!isItem(part) || part.exported) return [part];
    if (part.text.length <= LIMITS.learnedCharacters && !/^[-*] |\n[ \t]*[-*#\d\n]|\*\*|\[\[/.test(part.text))
      return [{ ...part, text: part.text.replace(/\s+/g, ' ') }];
    return readMarkdown(splitFrontMatter(part.text).body, false, readDate).map((inner) =>
      isItem(inner)
        ? {
            ...part,
            text: inner.text,
            at: inner.at ?? part.at,
            kind: inner.kind ?? part.kind,
            isMention: inner.isMention ?? part.isMention,
            about: joinContext(part.about, inner.about),
          }
        : inner,
    );
  });
}

async function readRecords(text: string, isCsvFile: boolean): Promise<ListPart[] | undefined> {
  const readDate = dateReaderFor(text);
  if (!JSON_OPENING.test(text.slice(0, 4096))) {
    const rows = readCsv(text, isCsvFile, readDate);
    return rows && expandNotes(rows, readDate);
  }
  const values: unknown[] = [];
  try {
    for await (const value of jsonRecords(text.match(CHUNK)!)) refuseIfTooMany(values.push(value));
  } catch (error) {
    throw error instanceof ImportProblem ? error : new ImportProblem('bad-json');
  }
  return expandNotes(readJson(values, readDate), readDate);
}

/** An assistant may answer with JSON or CSV in a code block. */
function fencedRecords(text: string): string | undefined {
  const blocks = !isTextTooLarge(text) && /^[ \t]*(?:```|~~~)/m.test(text) ? blocksOf(text) : [];
  const fences = blocks.filter(({ type }) => type === 'fence');
  return fences.length === 1 && blocks.length <= 4 && !blocks.some(isList) ? fences[0]!.content : undefined;
}

export const readSiteMemory = (text: string, subject?: string): List =>
  listOf(readSiteNote(normaliseText(text), subject));

/** Reads pasted text, or the text of the file `name`. */
export async function readList(given: string, name = ''): Promise<List> {
  const text = normaliseText(given);
  if (OWN_FILE.test(text)) throw new ImportProblem('own-file');
  const fenced = fencedRecords(text);
  const inFence = fenced ? await readRecords(fenced, false).catch(() => undefined) : undefined;
  if (inFence?.length) return listOf(inFence);
  if (/\.(?:json|jsonl|ndjson)$/i.test(name) && !JSON_OPENING.test(text.slice(0, 4096)))
    throw new ImportProblem(COMMENTED_JSON.test(text) ? 'bad-json' : 'not-an-export');
  const records = await readRecords(text, /\.[ct]sv$/i.test(name));
  return listOf(records ?? readOwnMarkdown(text) ?? readNote(text, name));
}
