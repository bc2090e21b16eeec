import './history.css';
import { MessageSquarePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { NOTE_KINDS } from '../../domain/notes';
import type { ChatDetail } from '../../domain/protocol/history';
import { idWithinSite, PERSONAL, UNSORTED } from '../../domain/scope';
import { ask } from '../../platform/ask';
import { openAsAccount } from '../../platform/tabs';
import { newChatUrl } from '../../sites/new-chat';
import { Button } from '../components/button';
import { CopyButton } from '../components/copy';
import { withToast } from '../components/toast';
import { historyWording } from './wording';

export function NoteList({ chat }: { chat: ChatDetail }): JSX.Element {
  const { key, notes, handover, site, space } = chat;
  const words = historyWording.value;
  const url = newChatUrl(site, space === PERSONAL || space === UNSORTED ? undefined : idWithinSite(space));

  async function continueInNewChat(): Promise<void> {
    await ask('handOverNotes', { chat: key });
    await openAsAccount(url!, chat.owner);
  }

  return (
    <div class="chat-notes stack">
      {notes.length === 0 && <p class="faint">{words.noNotes}</p>}
      {NOTE_KINDS.filter((kind) => notes.some((note) => note.kind === kind)).map((kind) => (
        <div>
          <h3>{words.notes[kind]}</h3>
          <ul>{notes.map((note) => note.kind === kind && <li dir="auto">{note.text}</li>)}</ul>
        </div>
      ))}
      {handover && (
        <div class="cluster">
          {url && (
            <Button icon={MessageSquarePlus} onClick={() => withToast(continueInNewChat())}>
              {words.continue}
            </Button>
          )}
          <CopyButton label={words.copyNotes} text={handover} />
        </div>
      )}
    </div>
  );
}
