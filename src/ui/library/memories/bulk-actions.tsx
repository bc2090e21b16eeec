import { Archive, ArchiveRestore, FolderInput, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MemoryFilter } from '../../../domain/protocol/library';
import { Button, IconButton } from '../../components/button';
import { Menu } from '../../components/menu';
import { catchFocus } from '../../components/paged-list';
import { perform } from '../../components/toast';
import { markMemories, moveMemories } from '../../memory/actions';
import { ForgetButton } from '../../memory/forget-button';
import { spaceOptions } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import type { Selection } from './use-selection';
import { memoriesWording } from './wording';

export function BulkActions({ selection, filter }: { selection: Selection; filter: MemoryFilter }): JSX.Element {
  const words = memoriesWording.value;
  const { marks } = memoryWording.value;
  useLayoutEffect(() => catchFocus, []);
  const ids = [...selection.ids];
  const thenClear = async (done: Promise<boolean>): Promise<unknown> => (await done) && selection.clear();
  const moves = spaceOptions(filter.owner).map(([space, label]) => ({
    label,
    run: () => thenClear(perform(moveMemories(ids, space))),
  }));

  return (
    <>
      <strong role="status">{words.selected(ids.length)}</strong>
      <IconButton icon={X} label={words.deselect} onClick={selection.clear} />
      <div class="cluster push">
        <Menu label={words.move} icon={FolderInput} items={moves} />
        {filter.status !== 'archived' && (
          <Button icon={Archive} onClick={() => thenClear(markMemories(ids, 'archive'))}>
            {marks.archive}
          </Button>
        )}
        {filter.status !== 'active' && filter.status !== 'pending' && (
          <Button icon={ArchiveRestore} onClick={() => thenClear(markMemories(ids, 'restore'))}>
            {marks.restore}
          </Button>
        )}
        <ForgetButton ids={ids} onForgotten={selection.clear} />
      </div>
    </>
  );
}
