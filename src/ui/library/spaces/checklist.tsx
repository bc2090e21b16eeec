import type { JSX } from 'preact';
import type { Kind, ShownContext } from '../../../domain/claim';
import type { Listing, Slice } from '../../../domain/paging';
import { EmptyState } from '../../components/empty-state';
import { PagedList } from '../../components/paged-list';
import { MemoryContext } from '../../memory/context';
import { KindIcon } from '../../memory/labels';
import { spacesWording } from './wording';

export interface CheckableMemory {
  id: string;
  text: string;
  kind: Kind;
  context?: ShownContext;
  badges?: (string | false)[];
  note?: string;
}

interface ChecklistProps {
  label: string;
  empty: string;
  ids: string[];
  load(slice: Slice): Promise<Listing<CheckableMemory>>;
  chosen: ReadonlySet<string>;
  onChange(chosen: ReadonlySet<string>): void;
}

/** A list of memories with checkboxes. Each memory is shown in full. */
export function MemoryChecklist({ label, empty, ids, load, chosen, onChange }: ChecklistProps): JSX.Element {
  const words = spacesWording.value;
  const isAll = ids.length > 0 && chosen.size === ids.length;
  return (
    <div class="card memory-checklist">
      <label class="cluster">
        <input
          type="checkbox"
          checked={isAll}
          indeterminate={!isAll && chosen.size > 0}
          onChange={() => onChange(new Set(isAll ? [] : ids))}
        />
        {words.selectAll}
        <span class="caption push">{words.selected(chosen.size, ids.length)}</span>
      </label>
      <PagedList label={label} load={load} listKey={label} rowHeight={37} empty={<EmptyState message={empty} />}>
        {({ id, text, kind, context, badges = [], note }, { tabIndex }) => (
          <label>
            <input
              type="checkbox"
              data-main
              tabIndex={tabIndex}
              checked={chosen.has(id)}
              onChange={() => onChange(chosen.symmetricDifference(new Set([id])))}
            />
            <KindIcon kind={kind} />
            <span class="grows">
              <span dir="auto">{text}</span>
              <MemoryContext context={context} />
            </span>
            {badges.map((badge) => badge && <span class="badge">{badge}</span>)}
            <span class="caption">{note}</span>
          </label>
        )}
      </PagedList>
    </div>
  );
}
