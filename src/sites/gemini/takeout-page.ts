// `MyActivity.html`, read into the records that the JSON form has.
import { ImportProblem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';
import { timeOnLine } from './takeout-date';
import { textOfHtml } from './takeout-text';

const RECORD = /(?=<div\s+class="outer-cell)/;
const CELL = /<div\s+class="content-cell[^>]*>/;
const BREAK = /<br\s*\/?>/;
/** Takeout's page opens with some 150 kB of styles. */
const LONGEST_HEAD = 1_000_000;
const LONGEST_RECORD = 2 * LIMITS.messageCharacters;
/** Takes the place of a record that is too long. It has no date, and so counts as unreadable. */
const PASSED_OVER = '<div class="outer-cell">Gemini';

function activityIn(html: string): object {
  const [head = '', body = '', ...details] = html.split(CELL);
  const header = textOfHtml(head);
  const lines = /Gemini|Bard/.test(header) ? body.split(BREAK) : [];
  const dated = lines.findIndex((line, i) => i > 0 && timeOnLine(textOfHtml(line)));
  // Attachments are listed between the prompt and its date, as links.
  const firstLink = lines.findIndex((line, i) => i > 0 && /^\s*-(?:\s|&nbsp;)*<a\s/.test(line));
  const promptEnd = firstLink > 1 && firstLink < dated ? firstLink - 1 : dated;
  return {
    header,
    title: textOfHtml(lines.slice(0, promptEnd).join('<br>')),
    time: dated > 0 ? timeOnLine(textOfHtml(lines[dated]!))!.toISOString() : null,
    safeHtmlItem: [{ html: lines.slice(dated + 1).join('<br>') }],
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
    if (rest.length > LONGEST_HEAD && !isRecord(rest)) return;
    if (rest.length > LONGEST_RECORD) rest = PASSED_OVER + rest.slice(-50);
  }
  if (!isRecord(rest)) return;
  yield activityIn(rest);
  if (!/<\/html>\s*$/i.test(rest)) throw new ImportProblem('cut-off');
}
