import { fromEvent, type FileWithPath } from 'file-selector';
import { useLayoutEffect } from 'preact/hooks';
import { ImportProblem } from '../../domain/import-problem';
import { overview } from '../overview';
import { lookAtFiles, reset } from './run';
import { stage } from './stage';

export const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** The folder tells a repository's or a memory folder's files, and only a name reaches the worker. */
const namedByPath = (file: FileWithPath): File => new File([file], (file.path ?? file.name).replace(/^\.?\//, ''));

/** Starts on the files of a drop or of a file input. Folders are opened to any depth. */
export async function takeFiles(event: Event): Promise<void> {
  const files = await fromEvent(event).catch(() => undefined);
  // Asked only now, because an import may have begun while a large folder was being listed.
  if (stage.value.name === 'importing') return;
  if (files) await lookAtFiles((files as FileWithPath[]).map(namedByPath));
  else reset(new ImportProblem('unreadable'));
}

/** Takes files dropped anywhere on the page, which the browser would otherwise open in its place. */
export function useFileDrops(onDrop: () => void): void {
  useLayoutEffect(() => {
    function accept(event: DragEvent): void {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      if (event.type !== 'drop') return;
      onDrop();
      if (overview.value.settings.consented) void takeFiles(event);
    }
    const stop = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, accept, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}
