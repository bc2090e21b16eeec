// Surveys input that is not a site's export: dropped lists, or a pasted one.
import { sumBy, uniqBy } from 'es-toolkit';
import { ImportProblem, type Problem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';
import { PASTED } from '../../domain/site';
import type { InputFile } from './files';
import { readListFiles } from './lists/list-files';
import { itemKey, readList, type List } from './lists/read-list';
import type { Survey, SurveyedLine } from './survey';

function surveyOf(lists: (List & { name?: string })[], problems: Problem[]): Survey {
  const statements = lists.flatMap(({ items, name }) =>
    items.map((item): SurveyedLine => ({ ...item, site: PASTED, origin: 'memory', file: name })),
  );
  // Each item includes its heading, and all items must fit in one message to the engine.
  if (sumBy(statements, ({ text, about = '' }) => text.length + about.length) > LIMITS.listBytes)
    throw new ImportProblem('list-too-large');
  return {
    signature: crypto.randomUUID(),
    chats: [],
    statements: uniqBy(statements, itemKey),
    people: {},
    sitesWithProjects: [],
    skipped: [],
    leftOut: lists.map(({ leftOut }) => ({ counts: leftOut })),
    problems,
  };
}

export async function surveyPastedList(text: string): Promise<Survey> {
  if (text.length > LIMITS.listBytes) throw new ImportProblem('list-too-large');
  const survey = surveyOf([await readList(text)], []);
  if (survey.statements.length === 0) throw new ImportProblem('no-list');
  return survey;
}

/** `asExport` has the problems found when the same files were read as a site's export. */
export async function surveyLists(sources: InputFile[], asExport: Problem[]): Promise<Survey | undefined> {
  const { lists, problems } = await readListFiles(sources);
  const read = new Set(lists.map(({ name }) => name));
  // Report bad JSON first. A list is often typed by hand, so "download it again" would not help.
  const mistyped = problems.filter(({ code }) => code === 'bad-json');
  const unread = uniqBy(
    [...mistyped, ...asExport.filter(({ file }) => !read.has(file!)), ...problems],
    ({ file }) => file,
  );
  const survey = surveyOf(lists, unread);
  if (survey.statements.length > 0) return survey;
  if (unread[0]) throw new ImportProblem(unread[0].code, unread[0].file);
  if (lists.length === 1 && !/\.json$/i.test(lists[0]!.name)) throw new ImportProblem('no-list', lists[0]!.name);
  return undefined;
}
