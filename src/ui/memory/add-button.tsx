import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemoryFilter } from '../../domain/protocol/library';
import { Button } from '../components/button';
import { useKeys } from '../components/use-keys';
import { memoryWording } from './wording';
import { WriteDialog } from './write-dialog';

export function AddButton({ filter }: { filter: MemoryFilter }): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  useKeys({ n: () => setAdding(true) });
  return (
    <>
      <Button variant="primary" icon={Plus} aria-keyshortcuts="N" onClick={() => setAdding(true)}>
        {memoryWording.value.add}
      </Button>
      {isAdding && <WriteDialog filter={filter} onClose={() => setAdding(false)} />}
    </>
  );
}
