// The state of the import. It is kept outside the components, so the import continues when the user opens another page.
import { signal } from '@preact/signals';
import type { ImportCheck, ImportRecord } from '../../domain/protocol/import';
import type { Survey } from '../../transfer/import/survey';
import { warnBeforeLeaving } from '../warn-before-leaving';

export interface ChoosingStage {
  name: 'choosing';
  files: File[];
  survey: Survey;
  check: ImportCheck;
  /** An earlier import of the same files that was interrupted. */
  unfinished?: ImportRecord;
}

export interface WorkingStage {
  name: 'reading' | 'importing';
  startedAt: number;
  share: number;
}

type Stage = { name: 'idle'; error?: unknown } | WorkingStage | ChoosingStage | { name: 'done'; record: ImportRecord };

export const importStage = signal<Stage>({ name: 'idle' });

warnBeforeLeaving(() => importStage.value.name === 'importing');
