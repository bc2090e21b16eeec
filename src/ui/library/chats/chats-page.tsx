import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChatFilter } from '../../../domain/protocol/history';
import { SearchField } from '../../components/search-field';
import { ChatList, type OpenedChat } from '../../history/chat-list';
import { OpenChat } from '../../history/open-chat';
import { historyWording } from '../../history/wording';
import { PageHeader } from '../page';
import { ChatFilters } from './chat-filters';

export function ChatsPage(): JSX.Element {
  const words = historyWording.value;
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<ChatFilter>({});
  const [opened, setOpened] = useState<OpenedChat>();
  return (
    <>
      <PageHeader title={words.title}>
        <SearchField label={words.search} value={query} takesFocus onInput={setQuery} />
      </PageHeader>
      <div class="list-bar chat-filters cluster">
        <ChatFilters filter={filter} onChange={(changes) => setFilter({ ...filter, ...changes })} />
      </div>
      <div class="list-and-detail">
        <ChatList query={query} filter={filter} opened={opened} onOpen={setOpened} />
        {opened && <OpenChat key={JSON.stringify(opened)} opened={opened} onClose={() => setOpened(undefined)} />}
      </div>
    </>
  );
}
