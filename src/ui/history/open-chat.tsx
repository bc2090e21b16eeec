import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../components/button';
import { Detail } from '../memory/detail/detail';
import type { Opened } from './chat-list';
import { ChatPanel, type View } from './chat-panel';
import { historyWording } from './wording';

/** Shows a chat, or one of its memories instead. Use `opened` as its key. */
export function OpenChat({ opened, onClose }: { opened: Opened; onClose(): void }): JSX.Element {
  const [view, setView] = useState<View>('transcript');
  const [memory, setMemory] = useState<string>();
  const backToChat = (): void => setMemory(undefined);
  return memory ? (
    <Detail
      key={memory}
      id={memory}
      exit={<IconButton icon={ArrowLeft} label={historyWording.value.back} onClick={backToChat} />}
      onOpen={setMemory}
      onClose={backToChat}
    />
  ) : (
    <ChatPanel {...{ opened, view, onClose }} onView={setView} onOpenMemory={setMemory} />
  );
}
