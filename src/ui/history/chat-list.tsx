import './history.css';
import { MessagesSquare, SearchX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ChatFilter, ChatRow, FoundTurn } from '../../domain/protocol/history';
import type { Listing } from '../../domain/paging';
import { PERSONAL } from '../../domain/scope';
import { ask } from '../../platform/ask';
import { siteById } from '../../sites/catalogue';
import { EmptyState } from '../components/empty-state';
import { PagedList } from '../components/paged-list';
import { useAsk } from '../components/use-ask';
import { formatDay } from '../format';
import { spaceName } from '../memory/scopes';
import { commonWording } from '../wording';
import { Highlighted } from './highlighted';
import { historyWording } from './wording';

const SEARCH_PAGE_SIZE = 20;
/** Indexing sends no change events, so its status is polled. */
const POLL_MS = 3000;

/** A chat, and the turn to scroll to. */
export interface OpenedChat {
  chat: string;
  index?: number;
  query: string;
}

type Row = FoundTurn | { chat: ChatRow; index?: undefined };

interface ChatListProps {
  query: string;
  filter: ChatFilter;
  opened?: OpenedChat;
  onOpen(opened: OpenedChat): void;
}

function Indexing(): JSX.Element | null {
  const waiting = useAsk('indexStatus', {}, POLL_MS).value?.waiting;
  return waiting ? <p class="indexing caption">{historyWording.value.indexing(waiting)}</p> : null;
}

function Summary({ row }: { row: Row }): JSX.Element {
  const words = historyWording.value;
  const { title, site, space, turnCount, updatedAt } = row.chat;
  const place = [siteById(site)?.name, space !== PERSONAL && spaceName(space)];
  const isFound = row.index !== undefined;
  return (
    <>
      <span class="chat-row-head">
        <strong class="one-line" dir="auto">
          {title || commonWording.value.untitledChat}
        </strong>
        {isFound && row.marks.length === 0 && <span class="caption">{words.related}</span>}
        <span class="caption push">{formatDay(isFound ? row.at : updatedAt)}</span>
      </span>
      {isFound && (
        <span class="excerpt" dir="auto">
          <span class="faint">{words.speakers[row.role]} · </span>
          <Highlighted {...row} />
        </span>
      )}
      <span class="caption one-line">
        {[!isFound && words.messages(turnCount), ...place].filter(Boolean).join(' · ')}
      </span>
    </>
  );
}

/** Lists the turns that match `query`, or the chats if `query` is empty. */
export function ChatList({ query, filter, opened, onOpen }: ChatListProps): JSX.Element {
  const words = historyWording.value;
  const isSearch = query.trim() !== '';
  const isFiltered = isSearch || Object.values(filter).some((value) => value !== undefined);

  async function load(range: { offset: number; limit: number }): Promise<Listing<Row>> {
    if (isSearch) return ask('searchChats', { ...filter, ...range, query });
    const { total, rows } = await ask('listChats', { ...filter, ...range });
    return { total, rows: rows.map((chat) => ({ chat })) };
  }

  return (
    <div class="chat-list">
      <PagedList
        label={words.title}
        load={load}
        listKey={JSON.stringify([query, filter])}
        pageSize={isSearch ? SEARCH_PAGE_SIZE : undefined}
        rowHeight={isSearch ? 102 : 58}
        empty={
          <EmptyState
            icon={isFiltered ? SearchX : MessagesSquare}
            message={isFiltered ? words.noMatch : words.noChats}
          />
        }
      >
        {(row, { tabIndex }) => (
          <button
            class="chat-row"
            data-main
            tabIndex={tabIndex}
            aria-current={opened?.chat === row.chat.key && opened.index === row.index}
            onClick={() => onOpen({ chat: row.chat.key, index: row.index, query })}
          >
            <Summary row={row} />
          </button>
        )}
      </PagedList>
      {isSearch && <Indexing />}
    </div>
  );
}
