import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { branch, chat, reply, stale } from '../../app/state';
import { ReplyRow, UserRow } from './rows';
import { merged, testId } from './switches';

const MOUNTED_ROWS = 11;
const PAGE_ROWS = 40;
const ROW_PX = 100;

/** Mounts the first loaded row and a window of others. Loading older rows at the top renumbers every row. */
export function Transcript(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [loaded, setLoaded] = useState(merged ? PAGE_ROWS : Infinity);
  const [scrolledTo, setScrolledTo] = useState(Infinity);
  const rows = branch.value.slice(-loaded);
  const start = Math.max(1, Math.min(scrolledTo, rows.length - MOUNTED_ROWS));

  useLayoutEffect(() => {
    if (scrolledTo === Infinity) scroller.current!.scrollTop = scroller.current!.scrollHeight;
  });

  function onScroll({ currentTarget }: Event): void {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget as Element;
    setScrolledTo(scrollHeight - scrollTop - clientHeight < ROW_PX ? Infinity : Math.floor(scrollTop / ROW_PX) - 2);
    if (scrollTop === 0) setLoaded(loaded + PAGE_ROWS);
  }

  const spacer = (count: number): JSX.Element => (
    <div {...testId('transcript-spacer')} style={{ height: `${Math.max(0, count) * ROW_PX}px` }} />
  );
  const mount = (from: number, to: number): JSX.Element[] =>
    rows.slice(from, to).map((message, offset) => {
      const index = from + offset;
      const last = index === rows.length - 1;
      return (
        <div
          key={message.id}
          {...testId('transcript-row')}
          data-index={index}
          data-perf-row={message.sender}
          data-last-message={last || undefined}
        >
          <div role="article" aria-posinset={index + 1} aria-setsize={rows.length}>
            {message.sender === 'human' ? (
              <UserRow message={message} />
            ) : (
              <ReplyRow message={message} streaming={last && !!reply.value} />
            )}
          </div>
        </div>
      );
    });

  return (
    <div class="transcript" inert={stale.value} aria-hidden={stale.value || undefined}>
      <div {...testId('bardhub-claudechat-root')} data-conv-id={chat.value?.id}>
        <div ref={scroller} data-autoscroll-container="true" onScroll={onScroll}>
          <div role="feed" data-perf-region="transcript">
            {mount(0, 1)}
            {spacer(start - 1)}
            {mount(start, start + MOUNTED_ROWS)}
            {spacer(rows.length - start - MOUNTED_ROWS)}
          </div>
        </div>
      </div>
    </div>
  );
}
