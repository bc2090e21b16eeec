import '../memory/detail/detail.css';
import { ExternalLink, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../components/button';
import { ErrorState } from '../components/empty-state';
import { optionsOf } from '../components/field';
import { Pills } from '../components/pills';
import { useAsk } from '../components/use-ask';
import { usePanel } from '../components/use-panel';
import { MemoryLinks } from '../memory/detail/sections';
import { commonWording } from '../wording';
import type { OpenedChat } from './chat-list';
import { NoteList } from './notes';
import { RemoveButton } from './remove-button';
import { Transcript } from './transcript';
import { historyWording } from './wording';

export type ChatPanelTab = keyof typeof historyWording.value.views;

interface ChatPanelProps {
  opened: OpenedChat;
  view: ChatPanelTab;
  onView(view: ChatPanelTab): void;
  onOpenMemory(id: string): void;
  onClose(): void;
}

/** Shows one stored chat: its transcript, notes and memories. */
export function ChatPanel({ opened, view, onView, onOpenMemory, onClose }: ChatPanelProps): JSX.Element {
  const words = historyWording.value;
  const { value: chat, error } = useAsk('chatDetail', { chat: opened.chat });
  const panel = usePanel(onClose);
  return (
    <section ref={panel} class="detail chat-panel" tabIndex={-1} aria-label={words.chat}>
      <div class="detail-bar">
        <IconButton icon={X} label={commonWording.value.close} onClick={onClose} />
        <h2 class="one-line" dir="auto">
          {chat?.title || commonWording.value.untitledChat}
        </h2>
        <span class="push" />
        {chat?.url && (
          <a
            class="button quiet square"
            href={chat.url}
            target="_blank"
            rel="noreferrer"
            aria-label={words.openOriginal}
            title={words.openOriginal}
          >
            <ExternalLink />
          </a>
        )}
        {chat && <RemoveButton chat={chat.key} onRemoved={onClose} />}
      </div>
      <ErrorState error={error} />
      {chat && (
        <>
          <Pills label={words.view} value={view} options={optionsOf(words.views)} onChange={onView} />
          <div key={view} class="detail-body stack" tabIndex={0}>
            {view === 'transcript' && <Transcript opened={opened} turnCount={chat.turnCount} />}
            {view === 'notes' && <NoteList chat={chat} />}
            {view === 'memories' && chat.memories.length === 0 && <p class="faint">{words.noMemories}</p>}
            {view === 'memories' && (
              <MemoryLinks title={words.views.memories} memories={chat.memories} onOpen={onOpenMemory} />
            )}
          </div>
        </>
      )}
    </section>
  );
}
