import { expose } from 'comlink';
import { throttle } from 'es-toolkit';
import { ImportProblem, type Problem } from '../../domain/import-problem';
import type { OnProgress } from '../../transfer/import/read-export';
import { sendChats, type SendBatch, type SendChatsInput } from '../../transfer/import/send-chats';
import { surveyExport, type Survey } from '../../transfer/import/survey';
import { surveyPasted } from '../../transfer/import/survey-pasted';

const PROGRESS_EVERY_MS = 200;

/** An Error loses its fields when it is posted to the page, so problems are returned as plain data. */
export type WorkerResult<Value> = { value: Value } | { problem: Problem };

async function withProgress<Value>(
  onProgress: OnProgress,
  work: (onProgress: OnProgress) => Promise<Value>,
): Promise<WorkerResult<Value>> {
  try {
    return { value: await work(throttle((share) => onProgress(share), PROGRESS_EVERY_MS, { edges: ['leading'] })) };
  } catch (error) {
    if (error instanceof ImportProblem) return { problem: { code: error.code, file: error.file } };
    throw error;
  }
}

const reader = {
  surveyPasted: (pasted: File, onProgress: OnProgress): Promise<WorkerResult<Survey>> =>
    withProgress(onProgress, (report) => surveyPasted(pasted, report)),
  survey: (files: File[], onProgress: OnProgress): Promise<WorkerResult<Survey>> =>
    withProgress(onProgress, (report) => surveyExport(files, report)),
  send: (sending: SendChatsInput, send: SendBatch, onProgress: OnProgress): Promise<WorkerResult<void>> =>
    withProgress(onProgress, (report) => sendChats(sending, send, report)),
};
export type ImportWorker = typeof reader;

expose(reader);
