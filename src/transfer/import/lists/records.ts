// Reads one table row or JSON object by its field names.
import { mapKeys } from 'es-toolkit';
import { KINDS } from '../../../domain/claim';
import type { DateReader } from './dates';
import { subjectInPath } from './headings';
import { kindNamed } from './kinds';
import type { ListPart } from './list-item';
import { withoutMarks } from './marks';
import { isOwnRecord, readOwnRecord } from './own-exports';

/** In order of preference, normalised as by `fieldName`. */
const FIELDS = {
  text: 'memory content text fact statement observation memories note notes memorytext 记忆 记忆内容 内容 文本 笔记',
  about: 'subject about entity entityname person name title key label category section heading 主题 标题 分类 类别',
  date: 'updatedat updated lastupdated modified date createdat created savedat timestamp time 日期 时间 更新时间 创建时间',
  kind: 'kind type category section heading 分类 类别',
  author: 'userid',
  ended: 'deletedat invalidat expiredat deleted isdeleted archived isarchived isforgotten supersededby',
  state: 'state status event',
};
const ENDED = /^(?:deleted?|archived|removed|forgotten|superseded|outdated|expired|inactive)$/i;
const NO = /^(?:false|0|no|null|none)$/i;

export const fieldName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const isKnownField = (name: string): boolean =>
  Object.values(FIELDS).some((names) => names.split(' ').includes(fieldName(name)));

/** The index of the column that has the memory's text, or -1. */
export function textColumn(header: string[]): number {
  const names = header.map(fieldName);
  return names.indexOf(FIELDS.text.split(' ').find((name) => names.includes(name)) ?? '\n');
}

export type Fields = Record<string, unknown>;

const asText = (value: unknown): string =>
  ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';

/** Returns undefined if the record has no text field. */
export function readRecord(record: Fields, readDate: DateReader): ListPart | undefined {
  const fields = mapKeys(record, (_, name) => fieldName(name));
  if (isOwnRecord(fields)) return readOwnRecord(fields, readDate);
  const all = (what: keyof typeof FIELDS): string[] =>
    FIELDS[what].split(' ').flatMap((name) => asText(fields[name]) || []);
  if (!FIELDS.text.split(' ').some((name) => typeof fields[name] === 'string')) return undefined;
  if (all('ended').some((value) => !NO.test(value)) || all('state').some((value) => ENDED.test(value)))
    return 'deleted';
  const { text, at, isMention } = withoutMarks(all('text')[0] ?? '', readDate);
  if (!/[\p{L}\p{N}]/u.test(text)) return 'no-text';
  return {
    text,
    isMention,
    about:
      subjectInPath(asText(fields.path)) ??
      all('about').find((words) => /\p{L}/u.test(words) && !text.toLowerCase().startsWith(words.toLowerCase())),
    at: at ?? all('date').map(readDate).find(Boolean),
    kind: all('kind')
      .map((value) => KINDS.find((kind) => value.toLowerCase() === kind) ?? kindNamed(value.replaceAll('_', ' ')))
      .find(Boolean),
    author: all('author')[0],
  };
}
