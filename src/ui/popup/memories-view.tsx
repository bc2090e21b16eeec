import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../../domain/claim';
import type { MemoryFilter } from '../../domain/protocol/library';
import { ask } from '../../platform/ask';
import { optionsOf } from '../components/field';
import { PagedList } from '../components/paged-list';
import { Pills } from '../components/pills';
import { SearchField } from '../components/search-field';
import { AddButton } from '../memory/add-button';
import { NoMemories } from '../memory/no-memories';
import { memoryWording } from '../memory/wording';
import { PopupRow } from './row';

export function MemoriesView({ onOpen }: { onOpen(id: string): void }): JSX.Element {
  const words = memoryWording.value;
  const [filter, setFilter] = useState<MemoryFilter>({ status: 'active' });
  const areMentions = filter.status === 'mention';

  function show(shown: Kind | 'mention' | undefined): void {
    const { query } = filter;
    setFilter(shown === 'mention' ? { query, status: shown } : { query, status: 'active', kind: shown });
  }

  return (
    <>
      <div class="popup-tools stack">
        <div class="cluster">
          <SearchField
            label={areMentions ? words.searchMentions : words.search}
            value={filter.query ?? ''}
            takesFocus
            onInput={(query) => setFilter({ ...filter, query })}
          />
          <AddButton filter={filter} />
        </div>
        <Pills<Kind | 'mention' | undefined>
          label={words.kind}
          value={areMentions ? 'mention' : filter.kind}
          options={[[undefined, words.all], ...optionsOf(words.kindGroups), ['mention', words.mentions]]}
          onChange={show}
        />
      </div>
      <PagedList
        label={areMentions ? words.mentions : words.memories}
        load={(range) => ask('listMemories', { ...filter, ...range })}
        listKey={JSON.stringify(filter)}
        rowHeight={58}
        empty={
          <NoMemories
            filter={filter}
            isFiltered={Boolean(filter.query || filter.kind)}
            onShowAll={() => setFilter({ status: filter.status })}
            onShowMentions={() => setFilter({ ...filter, status: 'mention' })}
          />
        }
      >
        {(memory, { tabIndex }) => (
          <PopupRow memory={memory} listStatus={filter.status} tabIndex={tabIndex} onOpen={onOpen} />
        )}
      </PagedList>
    </>
  );
}
