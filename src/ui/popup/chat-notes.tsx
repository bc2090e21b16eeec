import type { JSX } from 'preact';
import { useAsk } from '../components/use-ask';
import { NoteList } from '../history/notes';
import { historyWording } from '../history/wording';

/** Renders nothing unless the chat is stored and has notes. */
export function ChatNotes({ chat: key }: { chat: string }): JSX.Element | null {
  const { value: chat } = useAsk('chatDetail', { chat: key });
  const title = historyWording.value.views.notes;
  if (!chat?.notes.length) return null;
  return (
    <section aria-label={title}>
      <h2 class="caption">{title}</h2>
      <NoteList chat={chat} />
    </section>
  );
}
