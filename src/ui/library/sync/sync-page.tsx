import './sync.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SyncStatus } from '../../../domain/protocol/sync';
import type { SyncProblem } from '../../../domain/sync';
import { Notice, type NoticeProps } from '../../components/notice';
import { useAsk } from '../../components/use-ask';
import { PageBody, PageHeader } from '../page';
import { DropDialog } from './dialogs';
import { JoinDialog } from './join-dialog';
import { SetUp } from './set-up';
import { Syncing } from './syncing';
import { syncWording } from './wording';

/**
 * Progress sends no events, so it is polled. Each poll of a missing companion tries to start it, so that poll is
 * slower.
 */
const LOOK_EVERY_MS = { status: 1000, companion: 5000 };

const toCompanion = (): NoticeProps['action'] => ({
  label: syncWording.value.openCompanion,
  run: () => (location.hash = 'companion'),
});

function Trouble({ trouble, path, devices }: SyncStatus & { trouble: SyncProblem }): JSX.Element {
  const words = syncWording.value;
  const [isOpen, setOpen] = useState(false);
  const [open, close] = [(): void => setOpen(true), (): void => setOpen(false)];
  const actions: Partial<Record<SyncProblem, NoticeProps['action']>> = {
    'no-companion': toCompanion(),
    ended: { label: words.enterCode, run: open },
    'files-unreadable': { label: words.dropFiles, run: open },
  };
  const { name } = devices.find(({ isThis }) => isThis)!;
  return (
    <>
      <Notice isWarning sentence={words.problems[trouble]} action={actions[trouble]} />
      {isOpen && trouble === 'ended' && <JoinDialog path={path} name={name} onClose={close} />}
      {isOpen && trouble === 'files-unreadable' && <DropDialog onClose={close} />}
    </>
  );
}

export function SyncPage(): JSX.Element {
  const words = syncWording.value;
  const status = useAsk('syncStatus', {}, LOOK_EVERY_MS.status).value;
  const connection = useAsk('companionConnection', {}, LOOK_EVERY_MS.companion).value;
  const isConnected = connection?.state === 'connected';
  return (
    <>
      <PageHeader title={words.title} />
      {status?.trouble && <Trouble key={status.trouble} {...status} trouble={status.trouble} />}
      {status === null && connection && !isConnected && (
        <Notice sentence={words.needsCompanion} action={toCompanion()} />
      )}
      <PageBody>
        {status === null && <SetUp isConnected={isConnected} />}
        {status && <Syncing {...status} />}
      </PageBody>
    </>
  );
}
