// Reads Keepsake's three export formats, which carry more details of a memory than other lists.
import { findKey, partition } from 'es-toolkit';
import { KINDS, SENDING_RULES, type Kind } from '../../../domain/claim';
import { ImportProblem } from '../../../domain/import-problem';
import { STATUSES } from '../../../domain/memory';
import { EXPORT_WORDS, NEEDS_CSV_ESCAPE, UNTIL } from '../../export/format';
import { dateReaderFor, type DateReader } from './dates';
import type { ListItem, ListPart } from './list-item';
import { flatMapWithinLimit, hasMoreLines, MAX_LINES } from './list-size';
import { blocksOf, isList, unescaped, type MarkdownBlock } from './markdown';

type Fields = Record<string, unknown>;

const LANGUAGES = Object.values(EXPORT_WORDS);
/** A spreadsheet saves booleans in its own language. */
const YES = /^(?:true|yes|1|wahr|vrai|verdadero|verdadeiro|vero|waar|是)$/i;

const textOf = (value: unknown): string => String(value ?? '').trim();
const oneOf = <Value extends string>(values: readonly Value[], value: unknown): Value | undefined =>
  values.find((one) => one === textOf(value).toLowerCase());

const placesIn = (written: string): string[] => written.match(/\S{1,500}/g) ?? [];

export const isOwnRecord = (fields: Fields): boolean =>
  ['text', 'kind', 'status', 'space', 'pinned'].every((name) => name in fields);

/** The keys of `fields` are in lower case. */
export function readOwnRecord(fields: Fields, readDate: DateReader): ListPart {
  // Only in CSV is `pinned` a string, and only there may a text have an escaping apostrophe.
  const wordsIn = (value: unknown): string =>
    typeof fields.pinned === 'string' && NEEDS_CSV_ESCAPE.test(textOf(value))
      ? textOf(value).replace(/^'/, '')
      : textOf(value);
  const [text, sending] = [wordsIn(fields.text), textOf(fields.sending)];
  if (!text) return 'no-text';
  const [at, confirmedAt] = [fields.created, fields.confirmed].map((date) => readDate(textOf(date)));
  return {
    text,
    about: wordsIn(fields.about) || undefined,
    assistant: wordsIn(fields.assistant) || undefined,
    kind: oneOf(KINDS, fields.kind),
    isMention: YES.test(textOf(fields.mention)) || oneOf(STATUSES, fields.status) === 'mention',
    at: YES.test(textOf(fields.undated)) ? undefined : (at ?? confirmedAt),
    keptIn: {
      account: wordsIn(fields.account),
      space: wordsIn(fields.space),
      spaceId: textOf(fields.project) || undefined,
    },
    exported: {
      // An unknown value, such as one edited by hand, must not lift a restriction.
      status: oneOf(STATUSES, fields.status) ?? (textOf(fields.status) ? 'pending' : 'active'),
      sending: oneOf(SENDING_RULES, sending) ?? (sending ? 'never' : 'automatic'),
      pinned: YES.test(textOf(fields.pinned)),
      everyChat: textOf(fields.everychat) ? YES.test(textOf(fields.everychat)) : undefined,
      barredFrom: placesIn(textOf(fields.barredfrom)),
      confirmedAt,
      validUntil: Date.parse(textOf(fields.until)) || undefined,
    },
  };
}

const kindCalled = (name: string): Kind | undefined =>
  LANGUAGES.map(({ kinds }) => findKey(kinds, (word) => word === name)).find(Boolean);

/** Also matches text typed after the notes, so that such an edit does not lift a restriction. */
const NOTES = /^([^]+) \(((?:\d{4}-\d\d-\d\d|No date|无日期)[^()]*)\)(?: <!-- ([^<>]+) -->)?([^]*)$/;
const SCOPE = /^(?:(.*?) · )?(.*?)(?: <!-- (\S+) -->)?$/;

function readOwnItem({ children: [first, details] }: MarkdownBlock, readDate: DateReader): ListItem {
  const line = unescaped(first?.content ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  const [, text = line, written = '', hidden = '', added = ''] = NOTES.exec(line) ?? [];
  const [[until], barredFrom] = partition(placesIn(hidden), (word) => word.startsWith(UNTIL));
  const [day = '', ...words] = written.split(', ');
  const notes = words.flatMap((note) =>
    LANGUAGES.flatMap((language) => findKey(language.notes, (word) => word === note) ?? []),
  );
  const lines = details?.children.map(({ children }) => unescaped(children[0]?.content ?? '')) ?? [];
  const [about, assistant] = (['about', 'assistant'] as const).map((part) =>
    LANGUAGES.map((language) => lines.find((one) => one.startsWith(language[part]))?.slice(language[part].length)).find(
      Boolean,
    ),
  );
  return {
    text: text + added,
    about,
    assistant,
    at: readDate(day),
    isMention: notes.includes('mention'),
    exported: {
      status: STATUSES.find((status) => notes.some((note) => note === status)) ?? 'active',
      sending: SENDING_RULES.find((rule) => notes.some((note) => note === rule)) ?? 'automatic',
      pinned: notes.includes('pinned'),
      everyChat: notes.includes('everyChat') || (notes.includes('whenNeeded') ? false : undefined),
      barredFrom,
      validUntil: Date.parse(until?.slice(UNTIL.length) ?? '') || undefined,
    },
  };
}

/** Other notes may also have "### Decisions" with dates, but they have other headings too, or mostly undated items. */
function isOwnMarkdown(text: string): boolean {
  const groups = text.match(/(?<=^### ).*/gm) ?? [];
  const isKind = (group: string): boolean => kindCalled(group.trim()) !== undefined;
  const hasOurTitle = LANGUAGES.some(({ title }) => text.trimStart().startsWith(`# ${title}\n`));
  if (!groups.some(isKind)) return false;
  if (hasMoreLines(text, MAX_LINES)) throw new ImportProblem('list-too-large');
  const items = text.match(/^[-*] .*(?:\n +[^-*\s].*){0,30}/gm) ?? [];
  const dated = items.filter((item) => NOTES.test(item.replace(/\s+/g, ' '))).length;
  return hasOurTitle ? dated > 0 : groups.every(isKind) && dated > items.length / 2;
}

export function readOwnMarkdown(written: string): ListPart[] | undefined {
  // Our export has no non-breaking spaces, but text copied from a web page may.
  const text = written.replaceAll('\u00a0', ' ');
  if (!isOwnMarkdown(text)) return undefined;
  const readDate = dateReaderFor('');
  let [kind, keptIn]: [Kind?, ListItem['keptIn']?] = [];
  return flatMapWithinLimit(blocksOf(text), (block): ListPart[] => {
    if (block.token.tag === 'h3') kind = kindCalled(block.content);
    if (block.token.tag === 'h2') {
      const [, account = '', space = '', spaceId] = SCOPE.exec(unescaped(block.content)) ?? [];
      keptIn = { account, space, spaceId };
    }
    if (!isList(block)) return block.type === 'heading' ? [] : ['no-text'];
    return block.children.map((item) => ({ ...readOwnItem(item, readDate), kind, keptIn })).filter((item) => item.text);
  });
}
