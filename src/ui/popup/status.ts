// Keepsake's status: a short label for the popup's header, and a banner if something needs explaining.
import { browser } from 'wxt/browser';
import { UNTIL_RESUMED } from '../../domain/chat';
import type { ModelStatus } from '../../domain/model';
import { ask } from '../../platform/ask';
import type { BannerProps } from '../components/banner';
import { withToast } from '../components/toast';
import { formatTime } from '../format';
import { libraryUrl, openTabAndClose } from '../links';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { commonWording } from '../wording';
import { requestPermission, type ActiveTab } from './active-tab';
import { siteDialog } from './site-tools';
import { popupWording } from './wording';

export interface PopupStatus {
  label: string;
  tone: 'on' | 'off' | 'problem';
  banner?: BannerProps;
}

export function popupStatus(tab?: ActiveTab, model?: ModelStatus): PopupStatus {
  const words = popupWording.value;
  const { status } = words;
  const { settings, storageFull, parkedChats, isBackupDue, isRestoreUnfinished, clientQuestions, sync } =
    overview.value;
  const { consented, pausedUntil, mode } = settings;
  const chat = tab?.chat;

  const running = { automatic: status.on, ask: status.asking, off: status.notSending }[mode];
  const partly = chat && ((!chat.remembering && status.notRemembering) || (!chat.recalling && status.notRecalling));
  const on: PopupStatus = { label: partly || running, tone: 'on' };
  const off = (label: string, banner?: BannerProps): PopupStatus => ({ label, tone: 'off', banner });
  const problem = (message: string, action?: BannerProps['action']): PopupStatus => ({
    label: status.problem,
    tone: 'problem',
    banner: { message, action, isWarning: true },
  });
  const reload = { label: words.reload, run: () => browser.tabs.reload(tab!.id!) };

  const toPage = (page: string, message: string, label: string, isWarning?: boolean): PopupStatus => ({
    ...on,
    banner: { message, isWarning, action: { label, run: () => openTabAndClose(libraryUrl(page)) } },
  });

  // In priority order. The first condition that applies is shown.
  const conditions: [applies: unknown, PopupStatus][] = [
    [!consented, off(status.notSetUp)],
    [
      storageFull,
      problem(words.storageFull, { label: words.makeRoom, run: () => openTabAndClose(libraryUrl('settings')) }),
    ],
    [tab?.state === 'no-permission', problem(words.noPermission, { label: words.allow, run: requestPermission })],
    [
      pausedUntil > Date.now(),
      off(status.paused, {
        message: pausedUntil === UNTIL_RESUMED ? words.pausedIndefinitely : words.pausedUntil(formatTime(pausedUntil)),
        action: { label: words.resume, run: () => saveSettings({ pausedUntil: 0 }) },
      }),
    ],
    [tab?.state === 'needs-reload', problem(words.needsReload, reload)],
    [tab?.state === 'site-changed', problem(words.siteChanged, reload)],
    [tab?.state === 'unknown-page', problem(words.unknownPage)],
    [
      tab?.state === 'no-account',
      problem(words.noAccount, { label: words.nameAccount, run: () => (siteDialog.value = 'name') }),
    ],
    [tab?.state === 'private', off(status.private, { message: words.private })],
    [
      chat && !chat.remembering && !chat.recalling,
      off(status.chatPaused, {
        message: words.chatPaused,
        action: {
          label: words.resume,
          run: () => withToast(ask('switchChat', { place: chat!.place, remembering: true, recalling: true })),
        },
      }),
    ],
    [
      parkedChats > 0,
      problem(words.parked, { label: commonWording.value.tryAgain, run: () => withToast(ask('retryParked', {})) }),
    ],
    [model?.state === 'failed', problem(words.modelFailed)],
    [sync === 'trouble', toPage('sync', words.syncTrouble, words.viewDetails, true)],
    [model?.state === 'loading', { ...on, banner: { message: words.modelLoading } }],
    [clientQuestions > 0, toPage('companion', words.clientWaits, words.answer)],
    [isRestoreUnfinished, toPage('backup', words.restoreUnfinished, words.restore)],
    [isBackupDue, toPage('backup', words.backupDue, words.backUp)],
  ];
  return conditions.find(([applies]) => applies)?.[1] ?? on;
}
