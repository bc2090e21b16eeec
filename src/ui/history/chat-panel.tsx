import '../memory/detail/detail.css';
import { ExternalLink, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { optionsOf } from '../components/field';
import { Pills } from '../components/pills';
import { useAsk } from '../components/use-ask';
import { usePanel } from '../components/use-panel';
import { Relatives } from '../memory/detail/sections';
import { sentenceFor } from '../refusals';
import { commonWording } from '../wording';
import type { Opened } from './chat-list';
import { Notes } from './notes';
import { RemoveButton } from './remove-button';
import { Transcript } from './transcript';
import { historyWording } from './wording';

export type View = keyof typeof historyWording.value.views;

interface ChatPanelProps {
  opened: Opened;
  view: View;
  onView(view: View): void;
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
      {!!error && <EmptyState sentence={sentenceFor(error)} />}
      {chat && (
        <>
          <Pills label={words.view} value={view} options={optionsOf(words.views)} onChange={onView} />
          <div key={view} class="detail-body stack" tabIndex={0}>
            {view === 'transcript' && <Transcript opened={opened} turnCount={chat.turnCount} />}
            {view === 'notes' && <Notes chat={chat} />}
            {view === 'memories' && chat.memories.length === 0 && <p class="faint">{words.noMemories}</p>}
            {view === 'memories' && (
              <Relatives title={words.views.memories} memories={chat.memories} onOpen={onOpenMemory} />
            )}
          </div>
        </>
      )}
    </section>
  );
}
