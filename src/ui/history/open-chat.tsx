import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../components/button';
import { MemoryPanel } from '../memory/detail/detail';
import type { OpenedChat } from './chat-list';
import { ChatPanel, type ChatPanelTab } from './chat-panel';
import { historyWording } from './wording';

/** Shows a chat, or one of its memories instead. Use `opened` as its key. */
export function OpenChat({ opened, onClose }: { opened: OpenedChat; onClose(): void }): JSX.Element {
  const [view, setView] = useState<ChatPanelTab>('transcript');
  const [memory, setMemory] = useState<string>();
  const backToChat = (): void => setMemory(undefined);
  return memory ? (
    <MemoryPanel
      key={memory}
      id={memory}
      closeButton={<IconButton icon={ArrowLeft} label={historyWording.value.back} onClick={backToChat} />}
      onOpen={setMemory}
      onClose={backToChat}
    />
  ) : (
    <ChatPanel {...{ opened, view, onClose }} onView={setView} onOpenMemory={setMemory} />
  );
}
