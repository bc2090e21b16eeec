import { FolderOpen, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { hasFiles, readChosenFiles } from './file-drops';
import { importWording } from './wording';

export function DropZone(): JSX.Element {
  const words = importWording.value;
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [isOver, setOver] = useState(false);
  return (
    <div
      class={isOver ? 'drop-zone stack over' : 'drop-zone stack'}
      onDragOver={(event) => setOver(hasFiles(event))}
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
      <input ref={files} type="file" name="export" multiple hidden onChange={readChosenFiles} />
      <input ref={folder} type="file" {...{ webkitdirectory: true }} hidden onChange={readChosenFiles} />
    </div>
  );
}
