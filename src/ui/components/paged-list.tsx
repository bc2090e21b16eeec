import './paged-list.css';
import { clamp } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Listing, Slice } from '../../domain/paging';
import { sentenceFor } from '../refusals';
import { EmptyState } from './empty-state';
import { useLive } from './use-ask';
import { useVirtualizer } from './use-virtualizer';

/** Three pages are held at a time: the one in view and its neighbours. */
const PAGE = 50;
const STEPS: Record<string, number> = {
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
  /** Names what `load` lists. When it changes, the list starts again from the top. */
  listKey: string;
  /** A guess: rows are measured. */
  rowHeight: number;
  /** For rows that are costly to fetch. A page must fill the view. */
  pageSize?: number;
  empty: ComponentChildren;
  onTotal?(total: number): void;
  /** Give `tabIndex` to the row's controls, so that the list is one stop for Tab, and mark the main one `data-main`. */
  children(row: Row, position: { index: number; tabIndex: number }): ComponentChildren;
}

/** Moves the keyboard to the list's current row. */
export const focusList = (): void => document.querySelector<HTMLElement>('[data-main][tabindex="0"]')?.focus();

/** Call it as controls beside the list go away: if one of them had the focus, the list gets it. */
export const catchFocus = (): void => queueMicrotask(() => document.activeElement === document.body && focusList());

/** A list of any length that fetches and renders only what is near the view. */
export function PagedList<Row>(props: PagedListProps<Row>): JSX.Element {
  const { label, load, listKey, rowHeight, pageSize = PAGE, empty, onTotal, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const awaitingFocus = useRef<number | undefined>(undefined);
  const [offset, setOffset] = useState(0);
  const [current, setCurrent] = useState(0);
  const { value: held, error } = useLive(
    async () => ({ offset, ...(await load({ offset, limit: 3 * pageSize })) }),
    `${listKey}/${offset}`,
  );
  const total = held?.total ?? 0;
  const virtualizer = useVirtualizer(scroller, total, rowHeight);
  const items = virtualizer.getVirtualItems();
  const firstInView = virtualizer.range?.startIndex ?? 0;
  const tabStop = items.some(({ index }) => index === current) ? current : firstInView;

  useLayoutEffect(() => setOffset(Math.max(0, Math.floor(firstInView / pageSize) - 1) * pageSize), [firstInView]);
  useLayoutEffect(() => held && onTotal?.(held.total), [held?.total]);
  useLayoutEffect(() => {
    scroller.current!.scrollTop = 0;
    setCurrent(0);
  }, [listKey]);
  // A row far away can take the focus only once it has been fetched.
  useLayoutEffect(focusAwaitedRow);

  function focusAwaitedRow(): void {
    const main = scroller.current!.querySelector<HTMLElement>(`[data-index="${awaitingFocus.current}"] [data-main]`);
    if (!main) return;
    awaitingFocus.current = undefined;
    main.focus({ preventScroll: true });
  }

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    awaitingFocus.current = clamp((awaitingFocus.current ?? tabStop) + step, 0, total - 1);
    virtualizer.scrollToIndex(awaitingFocus.current);
    focusAwaitedRow();
  }

  return (
    <div ref={scroller} class="paged-list">
      {!!error && <EmptyState sentence={sentenceFor(error)} />}
      {held?.total === 0 && empty}
      {held && total > 0 && (
        <ul aria-label={label} style={{ height: `${virtualizer.getTotalSize()}px` }} onKeyDown={move}>
          {items.map(({ index, start, size }) => {
            const row = held.rows[index - held.offset];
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
