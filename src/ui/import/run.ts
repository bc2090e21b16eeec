import { proxy, wrap, type Remote } from 'comlink';
import { ImportProblem } from '../../domain/import-problem';
import type { RequestOf } from '../../domain/protocol';
import type { ImportChoices } from '../../domain/protocol/import';
import { askWithRetry } from '../../platform/ask-with-retry';
import { checkImportRequest, startImportRequest, type ChosenLine } from '../../transfer/import/choices';
import type { ImportWorker, WorkerResult } from './import.worker';
import { watchLines } from './line-progress';
import { importStage, type ChoosingStage, type WorkingStage } from './stage';
import { sourceTitle } from './wording';

let running: Worker | undefined;

function valueOf<Value>(outcome: WorkerResult<Value>): Value {
  if ('problem' in outcome) throw new ImportProblem(outcome.problem.code, outcome.problem.file);
  return outcome.value;
}

/** Stops any work and returns to the start. Data that was already imported is kept, and can be resumed or undone. */
export function resetImport(error?: unknown): void {
  running?.terminate();
  running = undefined;
  importStage.value = { name: 'idle', error };
}

async function inWorker(
  name: WorkingStage['name'],
  work: (reader: Remote<ImportWorker>, onProgress: (share: number) => void) => Promise<typeof importStage.value>,
): Promise<void> {
  resetImport();
  const worker = (running = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }));
  const startedAt = Date.now();
  const onProgress = (share: number): void =>
    void (running === worker && (importStage.value = { name, startedAt, share }));
  worker.addEventListener('error', (event) => running === worker && resetImport(event));
  onProgress(0);
  try {
    const next = await work(wrap<ImportWorker>(worker), proxy(onProgress));
    if (running !== worker) return;
    resetImport();
    importStage.value = next;
  } catch (error) {
    if (running === worker) resetImport(error);
  }
}

export const previewFiles = (files: File[]): Promise<void> =>
  inWorker('reading', async (reader, onProgress) => {
    const survey = valueOf(await reader.survey(files, onProgress));
    const earlier = await askWithRetry('listImports', {});
    const unfinished = earlier.find(({ isFinished, signature }) => !isFinished && signature === survey.signature);
    // Lines are stored before chats, so they are already imported if any chat is.
    const left = unfinished?.upTo ? { ...survey, statements: [] } : survey;
    return {
      name: 'choosing',
      files,
      survey: left,
      check: await askWithRetry('checkImport', checkImportRequest(left)),
      unfinished,
    };
  });

export const previewPasted = (text: string): Promise<void> =>
  inWorker('reading', async (reader, onProgress) => {
    const pasted = new File([text], '');
    const survey = valueOf(await reader.surveyPasted(pasted, onProgress));
    const files = survey.chats.length > 0 ? [pasted] : [];
    return { name: 'choosing', files, survey, check: await askWithRetry('checkImport', checkImportRequest(survey)) };
  });

export const importChosen = (
  { files, survey }: ChoosingStage,
  choices: ImportChoices,
  statements: Omit<ChosenLine, 'title'>[],
): Promise<void> =>
  inWorker('importing', async (reader, onProgress) => {
    const titled = statements.map((statement) => ({ ...statement, title: sourceTitle(statement) }));
    // If there are chats, the lines are too small a part of the work to need their own progress.
    const stopWatching =
      survey.chats.length === 0 ? watchLines(survey.signature, titled.length, onProgress) : undefined;
    const record = await askWithRetry('startImport', startImportRequest(survey, choices, titled)).finally(stopWatching);
    let failure: unknown;
    // Keep the error here, because a refusal loses its code when it passes through the worker.
    const send = (batch: RequestOf<'importChats'>): Promise<void> =>
      askWithRetry('importChats', batch).catch((error: unknown) => Promise.reject((failure = error)));
    const sent = reader.send({ files, record, sitesWithProjects: survey.sitesWithProjects }, proxy(send), onProgress);
    valueOf(await sent.catch((error: unknown) => Promise.reject(failure ?? error)));
    return { name: 'done', record: await askWithRetry('finishImport', { id: record.id }) };
  });
