// Turns a survey and the user's choices into the requests of an import.
import { pick, sumBy, uniq } from 'es-toolkit';
import { LEFT_OUT, type LeftOut } from '../../domain/left-out';
import type { RequestOf } from '../../domain/protocol';
import type { ImportChoices, ListLine } from '../../domain/protocol/import';
import type { Survey, SurveyedLine } from './survey';

/** The people in an export, sorted by their number of chats, highest first. */
export function authorsIn({ chats, statements }: Survey): { id: string; chats: number }[] {
  const counts = new Map(statements.flatMap(({ author }) => (author ? [[author, 0] as [string, number]] : [])));
  for (const { author } of chats) if (author) counts.set(author, (counts.get(author) ?? 0) + 1);
  return Array.from(counts, ([id, count]) => ({ id, chats: count })).toSorted((a, b) => b.chats - a.chats);
}

export const defaultChoices = (survey: Survey): ImportChoices => ({ author: authorsIn(survey)[0]?.id, leftOut: [] });

/** Returns a test for whether a chat or line was chosen. `key` is the chat's key. */
export function chosenBy(choices: ImportChoices): (thing: { author?: string; key?: string }) => boolean {
  const leftOut = new Set(choices.leftOut);
  return ({ author, key }) => (!author || author === choices.author) && !leftOut.has(key ?? '');
}

export function chosenLines({ statements }: Survey, choices: ImportChoices): SurveyedLine[] {
  const isChosen = chosenBy(choices);
  return statements.filter(({ author, chat }) => isChosen({ author, key: chat }));
}

/** Counts what the import skips in the chosen person's export and chats. */
export function countLeftOut(survey: Survey, choices: ImportChoices): { what: LeftOut; count: number }[] {
  const chosen = survey.leftOut.filter(chosenBy(choices));
  const totals = LEFT_OUT.map((what) => ({ what, count: sumBy(chosen, ({ counts }) => counts[what] ?? 0) }));
  return totals.filter(({ count }) => count > 0);
}

export type ChosenLine = SurveyedLine & Pick<ListLine, 'title' | 'into' | 'isRestored'>;

const REQUEST_FIELDS = [
  'site',
  'text',
  'about',
  'assistant',
  'kind',
  'isMention',
  'neverCore',
  'at',
  'exported',
  'title',
  'into',
  'isRestored',
] as const;

export const checkImportRequest = ({ chats, statements }: Survey): RequestOf<'checkImport'> => ({
  chats: chats.map(({ key, at }) => ({ key, at })),
  statements: statements.map((one) => ({
    ...pick(one, ['site', 'text', 'about', 'assistant', 'at']),
    writtenIn: one.chat,
  })),
});

export function startImportRequest(
  survey: Survey,
  choices: ImportChoices,
  statements: ChosenLine[],
): RequestOf<'startImport'> {
  const chats = survey.chats.filter(chosenBy(choices));
  return {
    signature: survey.signature,
    choices,
    sites: uniq([...chats, ...statements].map(({ site }) => site)),
    sizes: Object.fromEntries(chats.map(({ key, turns }) => [key, turns])),
    statements: statements.map((line) => ({
      ...pick(line, REQUEST_FIELDS),
      origin: line.isInstruction ? 'instructions' : line.origin,
      project: line.project ?? 'none',
      writtenIn: line.chat,
    })),
  };
}
