import './memories.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../platform/ask';
import { IconButton } from '../../components/button';
import { PagedList } from '../../components/paged-list';
import { SearchField } from '../../components/search-field';
import { useKeys } from '../../components/use-keys';
import { formatCount } from '../../format';
import { BriefButton } from '../../history/brief-button';
import { AddButton } from '../../memory/add-button';
import { Detail } from '../../memory/detail/detail';
import { NoMemories } from '../../memory/no-memories';
import { memoryWording } from '../../memory/wording';
import { commonWording } from '../../wording';
import { PageHeader } from '../page';
import { BulkActions } from './bulk-actions';
import { Filters, type Filter } from './filters';
import { Line } from './line';
import { LinkMap } from './link-map';
import { useSelection } from './use-selection';
import { memoriesWording } from './wording';

const narrows = ({ status = 'active', space, query, kind, topic, owner, period }: Filter): boolean =>
  status !== 'active' || space !== undefined || Boolean(query || kind || topic || owner || period);

export function MemoriesPage(): JSX.Element {
  const words = memoriesWording.value;
  const [filter, setFilter] = useState<Filter>({ status: 'active' });
  const [total, setTotal] = useState(0);
  const [chosenId, setChosenId] = useState<string>();
  const selection = useSelection(filter);
  const isSelecting = selection.ids.size > 0;
  // With both in view, it would be unclear which of them Forget applies to.
  const openId = isSelecting ? undefined : chosenId;
  const closeDetail = (): void => setChosenId(undefined);
  useKeys({ 'mod+a': selection.selectAll, Escape: isSelecting ? selection.clear : undefined });

  function refilter(next: Filter): void {
    // Nothing may stay selected that is no longer listed.
    selection.clear();
    setFilter(next);
  }

  return (
    <>
      <PageHeader title={words.title}>
        <span class="faint">{formatCount(total)}</span>
        <SearchField
          label={memoryWording.value.search}
          value={filter.query ?? ''}
          onInput={(query) => refilter({ ...filter, query })}
        />
        <BriefButton owner={filter.owner} space={filter.space} />
        <AddButton filter={filter} />
      </PageHeader>
      <div class="list-bar cluster">
        <input
          type="checkbox"
          aria-label={words.selectAll}
          disabled={total === 0}
          checked={isSelecting}
          indeterminate={isSelecting && selection.ids.size < total}
          onChange={isSelecting ? selection.clear : selection.selectAll}
        />
        {isSelecting ? (
          <BulkActions selection={selection} filter={filter} />
        ) : (
          <Filters filter={filter} onChange={(changes) => refilter({ ...filter, ...changes })} />
        )}
      </div>
      <div class="list-and-detail">
        <PagedList
          label={words.title}
          load={(range) => ask('listMemories', { ...filter, ...range })}
          listKey={JSON.stringify(filter)}
          rowHeight={41}
          empty={<NoMemories isFiltered={narrows(filter)} onShowAll={() => refilter({})} />}
          onTotal={setTotal}
        >
          {(memory, { index, tabIndex }) => (
            <Line
              memory={memory}
              tabIndex={tabIndex}
              isOpen={memory.id === openId}
              isSelected={selection.ids.has(memory.id)}
              onOpen={() => (isSelecting ? selection.toggle(memory.id, index, false) : setChosenId(memory.id))}
              onToggle={(extend) => {
                closeDetail();
                selection.toggle(memory.id, index, extend);
              }}
            />
          )}
        </PagedList>
        {openId && (
          <Detail
            key={openId}
            id={openId}
            exit={<IconButton icon={X} label={commonWording.value.close} onClick={closeDetail} />}
            LinkMap={LinkMap}
            onOpen={setChosenId}
            onClose={closeDetail}
          />
        )}
      </div>
    </>
  );
}
