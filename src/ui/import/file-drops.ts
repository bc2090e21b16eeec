import { fromEvent, type FileWithPath } from 'file-selector';
import { useLayoutEffect } from 'preact/hooks';
import { ImportProblem } from '../../domain/import-problem';
import { overview } from '../overview';
import { previewFiles, resetImport } from './run';
import { importStage } from './stage';

export const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** The worker receives only a file's name, but needs its path to recognise a repository or a memory folder. */
const namedByPath = (file: FileWithPath): File => new File([file], (file.path ?? file.name).replace(/^\.?\//, ''));

/** Starts reading the files from a drop or a file input, including all subfolders. */
export async function readChosenFiles(event: Event): Promise<void> {
  const files = await fromEvent(event).catch(() => undefined);
  // Checked after listing, because an import may have started while a large folder was being listed.
  if (importStage.value.name === 'importing') return;
  if (files) await previewFiles((files as FileWithPath[]).map(namedByPath));
  else resetImport(new ImportProblem('unreadable'));
}

/** Accepts files dropped anywhere on the page. Otherwise the browser would navigate to them. */
export function useFileDrops(onDrop: () => void): void {
  useLayoutEffect(() => {
    function accept(event: DragEvent): void {
      if (!hasFiles(event)) return;
      event.preventDefault();
      if (event.type !== 'drop') return;
      onDrop();
      if (overview.value.settings.consented) void readChosenFiles(event);
    }
    const stop = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, accept, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}
