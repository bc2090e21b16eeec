import { sum } from 'es-toolkit';
import { ask } from '../../platform/ask';
import type { OnProgress } from '../../transfer/import/read-export';

const POLL_MS = 500;

/**
 * A list is imported in one request, so progress is polled from its import record. Returns a function that stops
 * polling.
 */
export function watchLines(signature: string, total: number, onProgress: OnProgress): () => void {
  const timer = setInterval(async () => {
    const records = await ask('listImports', {}).catch(() => []);
    const record = records.find((one) => one.signature === signature && !one.isFinished);
    if (record) onProgress(Math.min(1, (record.statements + sum(Object.values(record.skippedLines ?? {}))) / total));
  }, POLL_MS);
  return () => clearInterval(timer);
}
