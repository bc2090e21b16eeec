// Parses `MyActivity.html` into the same records as the JSON format.
import { takeWhile } from 'es-toolkit';
import { ImportProblem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';
import { timeOnLine } from './takeout-date';
import { textOfHtml } from './takeout-text';

const RECORD = /(?=<div\s+class="outer-cell)/;
const CELL = /<div\s+class="content-cell[^>]*>/;
const ATTACHMENT = /^\s*-(?:\s|&nbsp;)*<a\s/;
const ANSWER = /<(?:p|h\d|ul|ol|pre|table|blockquote)\b/;
const GEM_NOTE = /<a\s[^<>]*gemini\.google\.com\/gems\/view/;
const BREAK = /<br\s*\/?>/;
/** Takeout's page starts with about 150 kB of styles. */
const MAX_HEAD_LENGTH = 1_000_000;
const MAX_RECORD_LENGTH = 2 * LIMITS.messageCharacters;
/** Replaces a record that is too long. It has no date, so it is counted as unreadable. */
const SKIPPED_RECORD = '<div class="outer-cell">Gemini';

function activityIn(html: string): object {
  const [head = '', body = '', ...details] = html.split(CELL);
  const header = textOfHtml(head);
  const lines = /Gemini|Bard/.test(header) ? body.split(BREAK) : [];
  // A prompt may also have a line with only a date. The record's date is the last one before the answer.
  const dated = takeWhile(lines, (line) => !ANSWER.test(line)).findLastIndex(
    (line, i) => i > 0 && timeOnLine(textOfHtml(line)),
  );
  // Between the prompt and its date there may be a note about the Gem used, and a count of attachments with their
  // links.
  const above = lines.slice(0, dated).filter((line, i) => i === 0 || !GEM_NOTE.test(line));
  const firstLink = above.findIndex((line, i) => i > 1 && ATTACHMENT.test(line));
  const [prompt, rest] = firstLink > 0 ? [above.slice(0, firstLink - 1), above.slice(firstLink)] : [above, []];
  return {
    header,
    title: textOfHtml(prompt.join('<br>')),
    time: dated > 0 ? timeOnLine(textOfHtml(lines[dated]!))!.toISOString() : null,
    safeHtmlItem: [{ html: lines.slice(dated + 1).join('<br>') }],
    attachedFiles: rest.filter((line) => ATTACHMENT.test(line)),
    details,
  };
}

export async function* activitiesInPage(html: AsyncIterable<string>): AsyncGenerator<object> {
  let rest = '';
  const isRecord = (part: string): boolean => part.search(RECORD) === 0;
  for await (const chunk of html) {
    const parts = (rest + chunk).split(RECORD);
    rest = parts.pop()!;
    yield* parts.filter(isRecord).map(activityIn);
    if (rest.length > MAX_HEAD_LENGTH && !isRecord(rest)) return;
    if (rest.length > MAX_RECORD_LENGTH) rest = SKIPPED_RECORD + rest.slice(-50);
  }
  if (!isRecord(rest)) return;
  yield activityIn(rest);
  if (!/<\/html>\s*$/i.test(rest)) throw new ImportProblem('cut-off');
}
