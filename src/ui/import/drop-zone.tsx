import { fromEvent } from 'file-selector';
import { FolderOpen, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { lookAtFiles, reset } from './run';
import { stage } from './stage';
import { importWording } from './wording';

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Folders are opened to any depth. */
function take(event: Event): void {
  fromEvent(event).then((files) => (files.length > 0 ? lookAtFiles(files as File[]) : undefined), reset);
}

/** Takes files dropped anywhere on the page, which the browser would otherwise open in its place. */
export function useFileDrops(onDrop?: () => void): void {
  useEffect(() => {
    const stop = new AbortController();
    const listen = (type: 'dragover' | 'drop', then?: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          // Another page's own file field keeps what is dropped on it.
          if (!carriesFiles(event) || (event.target as Element).matches('[type=file]')) return;
          event.preventDefault();
          then?.(event);
        },
        stop,
      );
    listen('dragover');
    listen('drop', (event) => {
      onDrop?.();
      if (stage.value.name !== 'importing') take(event);
    });
    return () => stop.abort();
  }, []);
}

export function DropZone(): JSX.Element {
  const words = importWording.value;
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [isOver, setOver] = useState(false);
  return (
    <div
      class={isOver ? 'drop-zone stack over' : 'drop-zone stack'}
      onDragOver={(event) => setOver(carriesFiles(event))}
      onDragLeave={() => setOver(false)}
      onDrop={() => setOver(false)}
    >
      <div>
        <strong>{words.drop}</strong>
        <p class="caption">{words.dropHint}</p>
      </div>
      <div class="cluster">
        <Button icon={Upload} onClick={() => files.current!.click()}>
          {words.chooseFiles}
        </Button>
        <Button icon={FolderOpen} onClick={() => folder.current!.click()}>
          {words.chooseFolder}
        </Button>
      </div>
      <input ref={files} type="file" name="export" multiple hidden onChange={take} />
      <input ref={folder} type="file" {...{ webkitdirectory: true }} hidden onChange={take} />
    </div>
  );
}
