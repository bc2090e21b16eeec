// Reads another tool's memories as JSON: a list of texts or records, perhaps inside a wrapper, or a graph of entities.
import { isPlainObject } from 'es-toolkit';
import type { DateReader } from './dates';
import { addKind, kindNamed } from './kinds';
import { isShortPhrase } from './lines';
import { addContext, type ListPart } from './list-item';
import { flatMapWithinLimit, refuseIfTooMany } from './list-size';
import { fieldName, readRecord, type Fields } from './records';

const ENVELOPE = /^(?:results|data|items|records|entries|rows|list|export|documents|entities|relations|payload|value)$/;
const HOLDS_MEMORIES = /memor|facts|preferences|observations|instructions|记忆|偏好/;
const LOOKS_LIKE_ID = /^[a-zA-Z_-]*\d[\w-]*$/;
const MAX_DEPTH = 5;

const SPEAKER = /^(?:role|sender|speaker|author)$|type$/;
const ASSISTANT = /^(?:assistant|ai|bot|model)(?:response|message|reply)?$/;

/**
 * Detects a chat transcript. Its messages have a `content` too, but they are not memories, and half are not the user's.
 */
const isReply = (value: unknown): boolean =>
  isPlainObject(value) &&
  !('memory' in value) &&
  Object.entries(value).some(
    ([key, who]) => typeof who === 'string' && SPEAKER.test(fieldName(key)) && ASSISTANT.test(fieldName(who)),
  );

function relationIn({ from, relationType, to }: Fields): string | undefined {
  const words = [from, relationType, to];
  return words.every((word) => typeof word === 'string') ? words.join(' ').replaceAll('_', ' ') : undefined;
}

/** `takesTexts` is true where a key or the top level shows that plain strings are memories, not tags or paths. */
function partsIn(value: unknown, readDate: DateReader, takesTexts: boolean, depth: number): ListPart[] {
  if (typeof value === 'string') return takesTexts ? [readRecord({ text: value }, readDate)!] : [];
  if (depth > MAX_DEPTH || [value].flat().some(isReply)) return [];
  if (Array.isArray(value)) {
    let count = 0;
    const lists = value.map((one) => {
      const parts = partsIn(one, readDate, takesTexts && !isPlainObject(one), depth + 1);
      refuseIfTooMany((count += parts.length));
      return parts;
    });
    return lists.some((parts) => parts.length > 0)
      ? lists.flatMap((parts) => (parts.length > 0 ? parts : 'no-text'))
      : [];
  }
  if (!isPlainObject(value)) return [];
  const relation = relationIn(value);
  if (relation) return [{ text: relation }];

  const lists = Object.entries(value).filter(([, inner]) => typeof inner === 'object' && inner !== null);
  const hasMemories = lists.some(
    ([key]) => HOLDS_MEMORIES.test(fieldName(key)) && !/id/.test(fieldName(key).slice(-3)),
  );
  const { metadata } = value;
  // A key-value store may contain sentences.
  const sentence = typeof value.value === 'string' && !isShortPhrase(value.value) && { note: value.value };
  const record = readRecord({ ...sentence, ...(isPlainObject(metadata) && metadata), ...value }, readDate);
  // A wrapper object may have its own `note` field.
  if (record && !(hasMemories && depth <= 1 && !('memory' in value))) return [record];

  const subject =
    'observations' in value && typeof value.name === 'string' ? value.name.replaceAll('_', ' ') : undefined;
  return flatMapWithinLimit(lists, ([key, inner]) => {
    const name = fieldName(key);
    const isTitle = !ENVELOPE.test(name) && !LOOKS_LIKE_ID.test(key) && !/memor|observations/.test(name);
    const holdsTexts = HOLDS_MEMORIES.test(name) || takesTexts;
    const title = isTitle ? key.replaceAll('_', ' ') : undefined;
    return addContext(
      subject ?? title,
      addKind(kindNamed(title ?? ''), partsIn(inner, readDate, holdsTexts, depth + 1)),
    );
  });
}

/** `values` are the elements of the file's array, its single object, or its JSON lines. */
export const readJson = (values: unknown[], readDate: DateReader): ListPart[] => partsIn(values, readDate, true, 0);
