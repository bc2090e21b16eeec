import './paged-list.css';
import { clamp } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Listing, Slice } from '../../domain/paging';
import { ErrorState } from './empty-state';
import { useLiveQuery } from './use-ask';
import { useVirtualizer } from './use-virtualizer';

/** Three pages are loaded at a time: the visible page, the one before and the one after. */
const PAGE_SIZE = 50;
const ROWS_PER_KEY: Record<string, number> = {
  ArrowDown: 1,
  j: 1,
  ArrowUp: -1,
  k: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

interface PagedListProps<Row> {
  label: string;
  load(slice: Slice): Promise<Listing<Row>>;
  /** Identifies the list that `load` returns. When it changes, the list scrolls back to the top. */
  listKey: string;
  /** An estimate. Rows are measured after they are rendered. */
  rowHeight: number;
  /** Set it lower for rows that are slow to fetch. One page must be enough to fill the viewport. */
  pageSize?: number;
  empty: ComponentChildren;
  onTotal?(total: number): void;
  /**
   * Renders a row. Pass `tabIndex` to its controls so that the list is one Tab stop, and set `data-main` on the main
   * one.
   */
  children(row: Row, position: { index: number; tabIndex: number }): ComponentChildren;
}

/** Focuses the list's current row. */
export const focusList = (): void => document.querySelector<HTMLElement>('[data-main][tabindex="0"]')?.focus();

/** Call this when controls next to the list are unmounted. If one of them had the focus, the list takes it. */
export const restoreListFocus = (): void =>
  queueMicrotask(() => document.activeElement === document.body && focusList());

/** A virtual list: it fetches and renders only the rows near the viewport. */
export function PagedList<Row>(props: PagedListProps<Row>): JSX.Element {
  const { label, load, listKey, rowHeight, pageSize = PAGE_SIZE, empty, onTotal, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const awaitingFocus = useRef<number | undefined>(undefined);
  const [offset, setOffset] = useState(0);
  const [current, setCurrent] = useState(0);
  const { value: loaded, error } = useLiveQuery(
    async () => ({ offset, ...(await load({ offset, limit: 3 * pageSize })) }),
    `${listKey}/${offset}`,
  );
  const total = loaded?.total ?? 0;
  const virtualizer = useVirtualizer(scroller, total, rowHeight);
  const items = virtualizer.getVirtualItems();
  const firstInView = virtualizer.range?.startIndex ?? 0;
  const tabStop = items.some(({ index }) => index === current) ? current : firstInView;

  useLayoutEffect(() => setOffset(Math.max(0, Math.floor(firstInView / pageSize) - 1) * pageSize), [firstInView]);
  useLayoutEffect(() => loaded && onTotal?.(loaded.total), [loaded?.total]);
  useLayoutEffect(() => {
    scroller.current!.scrollTop = 0;
    setCurrent(0);
  }, [listKey]);
  // A distant row can be focused only after it has been fetched.
  useLayoutEffect(focusAwaitedRow);

  function focusAwaitedRow(): void {
    const main = scroller.current!.querySelector<HTMLElement>(`[data-index="${awaitingFocus.current}"] [data-main]`);
    if (!main) return;
    awaitingFocus.current = undefined;
    main.focus({ preventScroll: true });
  }

  function move(event: KeyboardEvent): void {
    const step = ROWS_PER_KEY[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    awaitingFocus.current = clamp((awaitingFocus.current ?? tabStop) + step, 0, total - 1);
    virtualizer.scrollToIndex(awaitingFocus.current);
    focusAwaitedRow();
  }

  return (
    <div ref={scroller} class="paged-list">
      <ErrorState error={error} />
      {loaded?.total === 0 && empty}
      {loaded && total > 0 && (
        <ul aria-label={label} style={{ height: `${virtualizer.getTotalSize()}px` }} onKeyDown={move}>
          {items.map(({ index, start, size }) => {
            const row = loaded.rows[index - loaded.offset];
            return (
              <li
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={total}
                style={{ top: `${start}px`, height: row ? undefined : `${size}px` }}
                onFocusIn={() => setCurrent(index)}
              >
                {row && children(row, { index, tabIndex: index === tabStop ? 0 : -1 })}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
