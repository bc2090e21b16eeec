// Grouped by account, space and kind. Data that only an import needs is in HTML comments, which readers do not see.
import { compact, groupBy } from 'es-toolkit';
import type { Heading, List, ListItem, PhrasingContent, RootContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { KINDS } from '../../domain/claim';
import type { MemoryRow } from '../../domain/memory';
import { dayOf } from '../../text/dates';
import { EXPORT_WORDS, projectOf, UNTIL, type ExportNames, type ExportWords } from './format';

const phrase = (words: string, comment?: string): PhrasingContent[] => [
  { type: 'text', value: words.replaceAll(/\s+/g, ' ') },
  ...(comment ? [{ type: 'html' as const, value: ` <!-- ${comment} -->` }] : []),
];

const heading = (depth: Heading['depth'], children: PhrasingContent[]): Heading => ({
  type: 'heading',
  depth,
  children,
});

const list = (children: ListItem[]): List => ({ type: 'list', spread: false, children });

const item = (children: PhrasingContent[], below: ListItem[] = []): ListItem => ({
  type: 'listItem',
  spread: false,
  children: [{ type: 'paragraph', children }, ...(below.length > 0 ? [list(below)] : [])],
});

function itemOf(row: MemoryRow, words: ExportWords): ListItem {
  const { text, context, status, sending, pinned, mention, everyChat, undated, confirmedAt, barredFrom, validUntil } =
    row;
  const notes = compact([
    status !== 'active' && status !== 'mention' && status,
    mention && 'mention',
    pinned && 'pinned',
    sending !== 'automatic' && sending,
    everyChat !== undefined && (everyChat ? 'everyChat' : 'whenNeeded'),
  ] as const);
  const written = [undated ? words.notes.undated : dayOf(confirmedAt), ...notes.map((note) => words.notes[note])];
  const quoted = (['about', 'assistant'] as const).flatMap((part) =>
    context?.[part] ? item(phrase(words[part] + context[part])) : [],
  );
  const hidden = compact([...barredFrom, validUntil && UNTIL + new Date(validUntil).toISOString()]);
  return item(phrase(`${text} (${written.join(', ')})`, hidden.join(' ')), quoted);
}

export function markdownOf(rows: MemoryRow[], names: ExportNames): string {
  const words = EXPORT_WORDS[names.language];
  const children: RootContent[] = [heading(1, phrase(words.title))];
  for (const inScope of Object.values(groupBy(rows, ({ owner, space }) => `${owner}/${space}`))) {
    const [{ owner, space }] = inScope as [MemoryRow];
    children.push(
      heading(2, phrase(compact([names.account(owner), names.space(space)]).join(' · '), projectOf(space))),
    );
    const byKind = groupBy(inScope, ({ kind }) => kind);
    for (const kind of KINDS)
      if (byKind[kind])
        children.push(heading(3, phrase(words.kinds[kind])), list(byKind[kind].map((row) => itemOf(row, words))));
  }
  return toMarkdown({ type: 'root', children }, { bullet: '-' });
}
