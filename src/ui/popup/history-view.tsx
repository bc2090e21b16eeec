import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SearchField } from '../components/search-field';
import { ChatList, type OpenedChat } from '../history/chat-list';
import { OpenChat } from '../history/open-chat';
import { historyWording } from '../history/wording';

export function HistoryView(): JSX.Element {
  const [query, setQuery] = useState('');
  const [opened, setOpened] = useState<OpenedChat>();
  return (
    <>
      <div class="popup-tools cluster">
        <SearchField label={historyWording.value.search} value={query} takesFocus onInput={setQuery} />
      </div>
      <ChatList query={query} filter={{}} onOpen={setOpened} />
      {opened && <OpenChat opened={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
