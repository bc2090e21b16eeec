// The state of the import. It is kept outside the components, so the import continues when the user opens another page.
import { effect, signal } from '@preact/signals';
import type { ImportCheck, ImportRecord } from '../../domain/protocol/import';
import type { Survey } from '../../transfer/import/survey';

export interface Choosing {
  name: 'choosing';
  files: File[];
  survey: Survey;
  check: ImportCheck;
  /** An earlier import of the same files that was interrupted. */
  unfinished?: ImportRecord;
}

export interface Working {
  name: 'reading' | 'importing';
  startedAt: number;
  share: number;
}

type Stage = { name: 'idle'; error?: unknown } | Working | Choosing | { name: 'done'; record: ImportRecord };

export const stage = signal<Stage>({ name: 'idle' });

const askFirst = (event: Event): void => event.preventDefault();

effect(() => {
  if (stage.value.name !== 'importing') return undefined;
  addEventListener('beforeunload', askFirst);
  return () => removeEventListener('beforeunload', askFirst);
});
