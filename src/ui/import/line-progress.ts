import { sum } from 'es-toolkit';
import { ask } from '../../platform/ask';
import type { OnProgress } from '../../transfer/import/read-export';

const LOOK_EVERY_MS = 500;

/** A list is stored in one request, so only its record tells how far it has come. Gives a function that stops the watch. */
export function watchLines(signature: string, total: number, onProgress: OnProgress): () => void {
  const timer = setInterval(async () => {
    const records = await ask('listImports', {}).catch(() => []);
    const record = records.find((one) => one.signature === signature && !one.isFinished);
    if (record) onProgress(Math.min(1, (record.statements + sum(Object.values(record.skippedLines ?? {}))) / total));
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
