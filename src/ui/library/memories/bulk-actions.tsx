import { Archive, ArchiveRestore, BookmarkPlus, FolderInput, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MemoryFilter } from '../../../domain/protocol/library';
import { Button, IconButton } from '../../components/button';
import { Menu } from '../../components/menu';
import { restoreListFocus } from '../../components/paged-list';
import { markMemories } from '../../memory/actions';
import { ForgetButton } from '../../memory/forget-button';
import { spaceOptions } from '../../memory/scopes';
import { useMove } from '../../memory/use-move';
import { memoryWording } from '../../memory/wording';
import type { Selection } from './use-selection';
import { memoriesWording } from './wording';

const ICONS = { approve: BookmarkPlus, archive: Archive, restore: ArchiveRestore };

function marksFor({ status }: MemoryFilter): (keyof typeof ICONS)[] {
  if (status === 'mention') return ['approve'];
  if (status === 'archived') return ['restore'];
  return status === 'active' || status === 'pending' ? ['archive'] : ['archive', 'restore'];
}

export function BulkActions({ selection, filter }: { selection: Selection; filter: MemoryFilter }): JSX.Element {
  const words = memoriesWording.value;
  const { marks } = memoryWording.value;
  useLayoutEffect(() => restoreListFocus, []);
  const ids = [...selection.ids];
  const { move, dialog } = useMove(selection.clear);
  const moves = spaceOptions(filter.owner).map(([space, label]) => ({
    label,
    run: () => move(ids, space),
  }));

  return (
    <>
      <strong role="status">{words.selected(ids.length)}</strong>
      <IconButton icon={X} label={words.deselect} onClick={selection.clear} />
      <div class="cluster push">
        <Menu label={words.move} icon={FolderInput} items={moves} />
        {marksFor(filter).map((mark) => (
          <Button
            key={mark}
            icon={ICONS[mark]}
            onClick={async () => (await markMemories(ids, mark)) && selection.clear()}
          >
            {marks[mark]}
          </Button>
        ))}
        <ForgetButton ids={ids} onForgotten={selection.clear} />
      </div>
      {dialog}
    </>
  );
}
