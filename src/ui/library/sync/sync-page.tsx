import './sync.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SyncStatus } from '../../../domain/protocol/sync';
import type { SyncProblem } from '../../../domain/sync';
import { Banner, type BannerProps } from '../../components/banner';
import { useAsk } from '../../components/use-ask';
import { PageBody, PageHeader } from '../page';
import { DeleteIncompleteDialog } from './dialogs';
import { JoinDialog } from './join-dialog';
import { SyncSetup } from './set-up';
import { SyncSettings } from './sync-settings';
import { syncWording } from './wording';

/**
 * Progress sends no events, so it is polled. Each poll of a missing companion tries to start it, so that poll is
 * slower.
 */
const POLL_MS = { status: 1000, companion: 5000 };

const toCompanion = (): BannerProps['action'] => ({
  label: syncWording.value.openCompanion,
  run: () => (location.hash = 'companion'),
});

function ProblemBanner({ trouble, path, devices }: SyncStatus & { trouble: SyncProblem }): JSX.Element {
  const words = syncWording.value;
  const [isOpen, setOpen] = useState(false);
  const [open, close] = [(): void => setOpen(true), (): void => setOpen(false)];
  const actions: Partial<Record<SyncProblem, BannerProps['action']>> = {
    'no-companion': toCompanion(),
    ended: { label: words.enterCode, run: open },
    'files-unreadable': { label: words.dropFiles, run: open },
  };
  const { name } = devices.find(({ isThis }) => isThis)!;
  return (
    <>
      <Banner isWarning message={words.problems[trouble]} action={actions[trouble]} />
      {isOpen && trouble === 'ended' && <JoinDialog path={path} name={name} onClose={close} />}
      {isOpen && trouble === 'files-unreadable' && <DeleteIncompleteDialog onClose={close} />}
    </>
  );
}

export function SyncPage(): JSX.Element {
  const words = syncWording.value;
  const status = useAsk('syncStatus', {}, POLL_MS.status).value;
  const connection = useAsk('companionConnection', {}, POLL_MS.companion).value;
  const isConnected = connection?.state === 'connected';
  return (
    <>
      <PageHeader title={words.title} />
      {status?.trouble && <ProblemBanner key={status.trouble} {...status} trouble={status.trouble} />}
      {status === null && connection && !isConnected && (
        <Banner message={words.needsCompanion} action={toCompanion()} />
      )}
      <PageBody>
        {status === null && <SyncSetup isConnected={isConnected} />}
        {status && <SyncSettings {...status} />}
      </PageBody>
    </>
  );
}
