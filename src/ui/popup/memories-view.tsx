import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemoryFilter } from '../../domain/protocol/library';
import { ask } from '../../platform/ask';
import { optionsOf } from '../components/field';
import { PagedList } from '../components/paged-list';
import { Pills } from '../components/pills';
import { SearchField } from '../components/search-field';
import { AddButton } from '../memory/add-button';
import { NoMemories } from '../memory/no-memories';
import { memoryWording } from '../memory/wording';
import { Row } from './row';

export function MemoriesView({ onOpen }: { onOpen(id: string): void }): JSX.Element {
  const words = memoryWording.value;
  const [filter, setFilter] = useState<MemoryFilter>({});
  return (
    <>
      <div class="popup-tools stack">
        <div class="cluster">
          <SearchField
            label={words.search}
            value={filter.query ?? ''}
            takesFocus
            onInput={(query) => setFilter({ ...filter, query })}
          />
          <AddButton filter={filter} />
        </div>
        <Pills
          label={words.kind}
          value={filter.kind}
          options={[[undefined, words.all], ...optionsOf(words.kindGroups)]}
          onChange={(kind) => setFilter({ ...filter, kind })}
        />
      </div>
      <PagedList
        label={words.memories}
        load={(range) => ask('listMemories', { ...filter, ...range, status: 'active' })}
        listKey={JSON.stringify(filter)}
        rowHeight={58}
        empty={<NoMemories isFiltered={Boolean(filter.query || filter.kind)} onShowAll={() => setFilter({})} />}
      >
        {(memory, { tabIndex }) => <Row memory={memory} tabIndex={tabIndex} onOpen={onOpen} />}
      </PagedList>
    </>
  );
}
