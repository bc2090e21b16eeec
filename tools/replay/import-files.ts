import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ImportProblem } from '../../src/domain/import-problem';
import { Refusal } from '../../src/domain/refusal';
import { defaultAccount, PERSONAL } from '../../src/domain/scope';
import type { Engine } from '../../src/engine/engine';
import { chosenBy, chosenLines, defaultChoices, startImportRequest } from '../../src/transfer/import/choices';
import { groupKeyOf, lineGroups } from '../../src/transfer/import/destinations';
import { sendChats } from '../../src/transfer/import/send-chats';
import { surveyExport } from '../../src/transfer/import/survey';

/** `chats` and `turns` are those added. A chat that was stored already counts as skipped. */
export type ImportAnswer = { chats: number; turns: number; skipped: number } | { error: string };

const unwatched = (): void => undefined;

/** A file, or every file in a folder. */
export async function filesAt(path: string, name = basename(path)): Promise<File[]> {
  const found = await stat(path).catch(() => Promise.reject(new ImportProblem('unreadable', path)));
  if (!found.isDirectory()) return [new File([await openAsBlob(path)], name)];
  return (await Promise.all((await readdir(path)).map((one) => filesAt(join(path, one), `${name}/${one}`)))).flat();
}

/** What the import page does with these files when every question is answered with its default. */
export async function importFiles({ handlers }: Engine, dropped: File[] | Promise<File[]>): Promise<ImportAnswer> {
  try {
    const files = await dropped;
    const survey = await surveyExport(files, unwatched);
    const choices = defaultChoices(survey);
    const { settings, owners, spaces } = await handlers.overview({});
    const usualAccount = defaultAccount({ settings, owners });
    const groups = lineGroups(survey.statements, { owners, spaces, usualAccount });
    // Where the page would ask, the answer is the personal space.
    const places = new Map(
      groups.map(({ key, proposed }) => [key, proposed ?? { owner: usualAccount, space: PERSONAL }]),
    );
    const statements = chosenLines(survey, choices).map((one) => ({
      ...one,
      title: '',
      into: places.get(groupKeyOf(one)),
    }));
    const record = await handlers.startImport(startImportRequest(survey, choices, statements));
    await sendChats({ files, record, sitesWithProjects: survey.sitesWithProjects }, handlers.importChats, unwatched);
    const { chats, turns, unchanged } = await handlers.finishImport(record);
    return { chats, turns, skipped: survey.skipped.filter(chosenBy(choices)).length + unchanged };
  } catch (error) {
    if (error instanceof ImportProblem || error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
