import { LibraryBig, Lock, Pause } from 'lucide-preact';
import type { JSX } from 'preact';
import { UNTIL_RESUMED } from '../../domain/chat';
import { HOUR } from '../../domain/time';
import { ask } from '../../platform/ask';
import { Button, IconButton } from '../components/button';
import { Logo } from '../components/logo';
import { Menu } from '../components/menu';
import { withToast } from '../components/toast';
import { libraryUrl, openTabAndClose } from '../links';
import { lockWording } from '../lock/wording';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import type { ActiveTab } from './active-tab';
import type { PopupStatus } from './status';
import { popupWording } from './wording';

export function Header({ status, chat }: { status: PopupStatus; chat: ActiveTab['chat'] }): JSX.Element {
  const words = popupWording.value;
  const { consented, pausedUntil } = overview.value.settings;
  const pauses = [
    { label: words.pauseHour, run: (): unknown => saveSettings({ pausedUntil: Date.now() + HOUR }) },
    { label: words.pauseIndefinitely, run: () => saveSettings({ pausedUntil: UNTIL_RESUMED }) },
  ];
  if (chat) {
    const run = (): unknown =>
      withToast(ask('switchChat', { place: chat.place, remembering: false, recalling: false }));
    pauses.unshift({ label: words.pauseChat, run });
  }

  return (
    <header class="popup-header">
      <Logo size={30} />
      <div>
        <h1>Keepsake</h1>
        <p class={`status caption ${status.tone}`}>{status.label}</p>
      </div>
      {overview.value.hasPassphrase && (
        <IconButton icon={Lock} label={lockWording.value.lockNow} onClick={() => withToast(ask('lock', {}))} />
      )}
      {consented && pausedUntil <= Date.now() && <Menu label={words.pause} icon={Pause} items={pauses} />}
      <Button variant="quiet" icon={LibraryBig} onClick={() => openTabAndClose(libraryUrl('about'))}>
        {words.library}
      </Button>
    </header>
  );
}
