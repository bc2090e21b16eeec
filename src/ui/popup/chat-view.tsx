import { partition } from 'es-toolkit';
import { MessageCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MemoryRow, Status } from '../../domain/memory';
import { siteKey } from '../../domain/scope';
import { ask } from '../../platform/ask';
import { Button } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { Field, Switch } from '../components/field';
import { withToast } from '../components/toast';
import { libraryUrl, NEW_CHAT_URL, openTabAndClose } from '../links';
import { memoryWording } from '../memory/wording';
import { sitesWording } from '../sites/wording';
import { commonWording } from '../wording';
import type { ActiveTab } from './active-tab';
import { ChatNotes } from './chat-notes';
import { PopupRow } from './row';
import { popupWording } from './wording';

export function ChatView({ tab, onOpen }: { tab: ActiveTab; onOpen(id: string): void }): JSX.Element {
  const words = popupWording.value;
  if (tab.state === 'other-site') {
    return (
      <EmptyState icon={MessageCircle} message={words.otherSite}>
        <Button onClick={() => openTabAndClose(NEW_CHAT_URL)}>{commonWording.value.openClaude}</Button>
        <Button onClick={() => openTabAndClose(libraryUrl('sites'))}>{sitesWording.value.choose}</Button>
      </EmptyState>
    );
  }
  if (!tab.chat)
    return <EmptyState icon={MessageCircle} message={tab.state === 'ok' ? words.noChat : words.unreadChat} />;

  const { place, remembering, recalling, sent, learned } = tab.chat;
  const [mentions, memories] = partition(learned, ({ mention }) => mention);
  const group = (title: string, rows: MemoryRow[], none: string, listStatus?: Status): JSX.Element => (
    <section aria-label={title}>
      <h2 class="caption">{title}</h2>
      {rows.length === 0 && <p class="faint">{none}</p>}
      {rows.map((memory) => (
        <PopupRow key={memory.id} memory={memory} listStatus={listStatus} onOpen={onOpen} />
      ))}
    </section>
  );
  return (
    <div class="chat-view">
      <div class="stack">
        <Field label={words.remembering} hint={words.rememberingHint}>
          <Switch isOn={remembering} onChange={(isOn) => withToast(ask('switchChat', { place, remembering: isOn }))} />
        </Field>
        <Field label={words.recalling} hint={words.recallingHint}>
          <Switch isOn={recalling} onChange={(isOn) => withToast(ask('switchChat', { place, recalling: isOn }))} />
        </Field>
      </div>
      {group(words.sent, sent, words.nothingSent)}
      {group(words.learned, memories, words.nothingLearned)}
      {mentions.length > 0 && group(memoryWording.value.mentions, mentions, '', 'mention')}
      <ChatNotes chat={siteKey(place.site, place.chatId)} />
    </div>
  );
}
