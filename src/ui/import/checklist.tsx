import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { loadFrom } from '../../domain/paging';
import { Button } from '../components/button';
import { PagedList } from '../components/paged-list';
import { formatDay } from '../format';
import { importWording } from './wording';

const ROW_HEIGHT = 37;
const ROWS_IN_VIEW = 7;

export interface ChecklistItem {
  key: string;
  label: string;
  /** Shown before the label. */
  context?: string;
  at?: number;
  note?: string;
}

export interface ChecklistProps {
  title: string;
  hint?: string;
  /** Passing a new array scrolls the list back to the top. */
  items: ChecklistItem[];
  leftOut: ReadonlySet<string>;
  onChange(leftOut: Set<string>): void;
}

/** Every item that is not in `leftOut` is selected. The All and None buttons affect only the filtered items. */
export function ImportChecklist({ title, hint, items, leftOut, onChange }: ChecklistProps): JSX.Element | null {
  const words = importWording.value;
  const [filter, setFilter] = useState('');
  const shown = useMemo(
    () =>
      items.filter(({ context = '', label }) =>
        `${context} ${label}`.toLowerCase().includes(filter.trim().toLowerCase()),
      ),
    [items, filter],
  );
  const listKey = useMemo(() => crypto.randomUUID(), [shown]);
  if (items.length === 0) return null;

  function setSelected(some: ChecklistItem[], isSelected: boolean): void {
    const next = new Set(leftOut);
    for (const { key } of some) next[isSelected ? 'delete' : 'add'](key);
    onChange(next);
  }

  return (
    <section class="checklist card" aria-label={title}>
      <div class="cluster">
        <strong>{title}</strong>
        <span class="caption">{words.ticked(items.filter(({ key }) => !leftOut.has(key)).length, items.length)}</span>
        <span class="push" />
        {(items.length > ROWS_IN_VIEW || filter) && (
          <input
            class="input"
            type="search"
            aria-label={`${words.filter}: ${title}`}
            placeholder={words.filter}
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        )}
        <Button variant="quiet" onClick={() => setSelected(shown, true)}>
          {words.all}
        </Button>
        <Button variant="quiet" onClick={() => setSelected(shown, false)}>
          {words.none}
        </Button>
      </div>
      {hint && <p class="caption">{hint}</p>}
      <PagedList<ChecklistItem>
        label={title}
        listKey={listKey}
        load={loadFrom(shown)}
        rowHeight={ROW_HEIGHT}
        empty={<p class="faint">{words.noMatch}</p>}
      >
        {(item, { tabIndex }) => (
          <label>
            <input
              type="checkbox"
              data-main
              tabIndex={tabIndex}
              checked={!leftOut.has(item.key)}
              onChange={(event) => setSelected([item], event.currentTarget.checked)}
            />
            <span dir="auto">
              {item.context && <span class="faint">{item.context} › </span>}
              {item.label}
            </span>
            <span class="caption push">{[item.note, item.at && formatDay(item.at)].filter(Boolean).join(' · ')}</span>
          </label>
        )}
      </PagedList>
    </section>
  );
}
