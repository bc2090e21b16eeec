import './memories.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../platform/ask';
import { PagedList } from '../../components/paged-list';
import { SearchField } from '../../components/search-field';
import { useKeys } from '../../components/use-keys';
import { formatCount } from '../../format';
import { BriefButton } from '../../history/brief-button';
import { AddButton } from '../../memory/add-button';
import { NoMemories } from '../../memory/no-memories';
import { memoryWording } from '../../memory/wording';
import { PageHeader } from '../page';
import { BulkActions } from './bulk-actions';
import { Filters, type Filter } from './filters';
import { MemoryLine } from './line';
import { openList, takeFilter } from './open-list';
import { SideDetail } from './side-detail';
import { useSelection } from './use-selection';
import { memoriesWording } from './wording';

const isFiltered = ({ status = 'active', space, query, kind, topic, section, owner, period }: Filter): boolean =>
  (status !== 'active' && status !== 'mention') ||
  space !== undefined ||
  Boolean(query || kind || topic || section || owner || period);

/** The Memories or Mentions page. `status` is the initial filter. */
function ListPage({ status }: { status: 'active' | 'mention' }): JSX.Element {
  const [words, names] = [memoriesWording.value, memoryWording.value];
  const areMentions = status === 'mention';
  const title = areMentions ? names.mentions : words.title;
  const [filter, setFilter] = useState<Filter>(() => ({ ...takeFilter(), status }));
  const [total, setTotal] = useState(0);
  const [chosenId, setChosenId] = useState<string>();
  const selection = useSelection(filter);
  const isSelecting = selection.ids.size > 0;
  // Hide the detail panel during a selection. Otherwise it would be unclear what Forget applies to.
  const openId = isSelecting ? undefined : chosenId;
  const closeDetail = (): void => setChosenId(undefined);
  useKeys({ 'mod+a': selection.selectAll, Escape: isSelecting ? selection.clear : undefined });

  function refilter(next: Filter): void {
    // Rows that are no longer listed must not stay selected.
    selection.clear();
    setFilter(next);
  }

  return (
    <>
      <PageHeader title={title}>
        <span class="faint">{formatCount(total)}</span>
        <SearchField
          label={areMentions ? names.searchMentions : names.search}
          value={filter.query ?? ''}
          onInput={(query) => refilter({ ...filter, query })}
        />
        {!areMentions && <BriefButton owner={filter.owner} space={filter.space} />}
        {!areMentions && <AddButton filter={filter} />}
      </PageHeader>
      {areMentions && <p class="page-lead faint">{names.mentionsLead}</p>}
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
          label={title}
          load={(range) => ask('listMemories', { ...filter, ...range })}
          listKey={JSON.stringify(filter)}
          rowHeight={41}
          empty={
            <NoMemories
              filter={filter}
              isFiltered={isFiltered(filter)}
              onShowAll={() => refilter(areMentions ? { status } : {})}
              onShowMentions={() => openList('mentions', filter)}
            />
          }
          onTotal={setTotal}
        >
          {(memory, { index, tabIndex }) => (
            <MemoryLine
              memory={memory}
              listStatus={status}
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
        {openId && <SideDetail id={openId} onOpen={setChosenId} />}
      </div>
    </>
  );
}

export const MemoriesPage = (): JSX.Element => <ListPage status="active" />;
export const MentionsPage = (): JSX.Element => <ListPage status="mention" />;
