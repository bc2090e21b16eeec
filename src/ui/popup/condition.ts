// Keepsake's status: a short label for the popup's header, and a banner if something needs explaining.
import { browser } from 'wxt/browser';
import { UNTIL_RESUMED } from '../../domain/chat';
import type { ModelStatus } from '../../domain/model';
import { ask } from '../../platform/ask';
import type { NoticeProps } from '../components/notice';
import { perform } from '../components/toast';
import { formatTime } from '../format';
import { leaveFor, libraryUrl } from '../links';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { commonWording } from '../wording';
import { requestPermission, type ActiveTab } from './active-tab';
import { siteDialog } from './site-tools';
import { popupWording } from './wording';

export interface Condition {
  status: string;
  tone: 'on' | 'off' | 'stuck';
  notice?: NoticeProps;
}

export function conditionOf(tab?: ActiveTab, model?: ModelStatus): Condition {
  const words = popupWording.value;
  const { status } = words;
  const { settings, storageFull, parkedChats, isBackupDue, isRestoreUnfinished, clientQuestions, sync } =
    overview.value;
  const { consented, pausedUntil, mode } = settings;
  const chat = tab?.chat;

  const running = { automatic: status.on, ask: status.asking, off: status.notSending }[mode];
  const partly = chat && ((!chat.remembering && status.notRemembering) || (!chat.recalling && status.notRecalling));
  const on: Condition = { status: partly || running, tone: 'on' };
  const off = (label: string, notice?: NoticeProps): Condition => ({ status: label, tone: 'off', notice });
  const stuck = (sentence: string, action?: NoticeProps['action']): Condition => ({
    status: status.stuck,
    tone: 'stuck',
    notice: { sentence, action, isWarning: true },
  });
  const reload = { label: words.reload, run: () => browser.tabs.reload(tab!.id!) };

  const toPage = (page: string, sentence: string, label: string, isWarning?: boolean): Condition => ({
    ...on,
    notice: { sentence, isWarning, action: { label, run: () => leaveFor(libraryUrl(page)) } },
  });

  // In priority order. The first condition that applies is shown.
  const conditions: [applies: unknown, Condition][] = [
    [!consented, off(status.notSetUp)],
    [storageFull, stuck(words.storageFull, { label: words.makeRoom, run: () => leaveFor(libraryUrl('settings')) })],
    [tab?.state === 'no-permission', stuck(words.noPermission, { label: words.allow, run: requestPermission })],
    [
      pausedUntil > Date.now(),
      off(status.paused, {
        sentence: pausedUntil === UNTIL_RESUMED ? words.pausedIndefinitely : words.pausedUntil(formatTime(pausedUntil)),
        action: { label: words.resume, run: () => saveSettings({ pausedUntil: 0 }) },
      }),
    ],
    [tab?.state === 'needs-reload', stuck(words.needsReload, reload)],
    [tab?.state === 'site-changed', stuck(words.siteChanged, reload)],
    [tab?.state === 'unknown-page', stuck(words.unknownPage)],
    [
      tab?.state === 'no-account',
      stuck(words.noAccount, { label: words.nameAccount, run: () => (siteDialog.value = 'name') }),
    ],
    [tab?.state === 'private', off(status.private, { sentence: words.private })],
    [
      chat && !chat.remembering && !chat.recalling,
      off(status.chatPaused, {
        sentence: words.chatPaused,
        action: {
          label: words.resume,
          run: () => perform(ask('switchChat', { place: chat!.place, remembering: true, recalling: true })),
        },
      }),
    ],
    [
      parkedChats > 0,
      stuck(words.parked, { label: commonWording.value.tryAgain, run: () => perform(ask('retryParked', {})) }),
    ],
    [model?.state === 'failed', stuck(words.modelFailed)],
    [sync === 'trouble', toPage('sync', words.syncTrouble, words.look, true)],
    [model?.state === 'loading', { ...on, notice: { sentence: words.modelLoading } }],
    [clientQuestions > 0, toPage('companion', words.clientWaits, words.answer)],
    [isRestoreUnfinished, toPage('backup', words.restoreUnfinished, words.restore)],
    [isBackupDue, toPage('backup', words.backupDue, words.backUp)],
  ];
  return conditions.find(([applies]) => applies)?.[1] ?? on;
}
