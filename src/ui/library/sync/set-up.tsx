import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SyncOptions } from '../../../domain/sync';
import { ask } from '../../../platform/ask';
import { browserName } from '../../../platform/browser-name';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { ErrorLine } from '../../components/error-line';
import { overview } from '../../overview';
import { Group } from '../page';
import { SettingRow } from '../settings/setting';
import { throwIfProblem } from './throw-if-problem';
import { PathField, SyncContentFields, WideField } from './fields';
import { JoinDialog } from './join-dialog';
import { isCodeShown } from './sync-settings';
import { syncWording } from './wording';

const SYSTEM = /Windows|Mac|Linux/.exec(navigator.userAgent)?.[0] ?? 'ChromeOS';

function StartDialog(props: { path: string; name: string; hasFiles: boolean; onClose(): void }): JSX.Element {
  const { path, name, hasFiles, onClose } = props;
  const words = syncWording.value;
  const [travels, setTravels] = useState<SyncOptions>({ chats: false, sent: false });
  return (
    <Dialog
      title={words.travels}
      action={words.start}
      onSubmit={() => throwIfProblem(ask('startSync', { path, name, travels })).then(() => (isCodeShown.value = true))}
      onClose={onClose}
    >
      {hasFiles && <p class="error">{words.inUse}</p>}
      <SyncContentFields value={travels} onChange={setTravels} />
    </Dialog>
  );
}

export function SyncSetup({ isConnected }: { isConnected: boolean }): JSX.Element {
  const words = syncWording.value;
  const [path, setPath] = useState('');
  const [name, setName] = useState(words.browserOn(browserName(), SYSTEM));
  const [step, setStep] = useState<{ dialog?: 'start' | 'join'; hasFiles?: boolean; error?: unknown }>({});
  const isDisabled = !isConnected || !overview.value.settings.consented || !path.trim() || !name.trim();
  const open = (dialog: 'start' | 'join') => (): Promise<void> =>
    throwIfProblem(ask('inspectFolder', { path })).then(
      ({ hasFiles }) => setStep({ dialog, hasFiles }),
      (error: unknown) => setStep({ error }),
    );
  const chosen = { path, name, onClose: (): void => setStep({}) };
  return (
    <>
      <p class="faint">{words.lead}</p>
      <Group title={words.folder}>
        <PathField key={isConnected} value={path} onInput={setPath} />
        <WideField name="name" label={words.name} value={name} onInput={setName} />
        <ErrorLine error={step.error} />
      </Group>
      <Group title={words.setUp}>
        <SettingRow label={words.startRow} hint={words.startHint}>
          <Button variant="primary" disabled={isDisabled} onClick={open('start')}>
            {words.start}
          </Button>
        </SettingRow>
        <SettingRow label={words.joinRow} hint={words.joinHint}>
          <Button disabled={isDisabled} onClick={open('join')}>
            {words.enterCode}
          </Button>
        </SettingRow>
      </Group>
      {step.dialog === 'start' && <StartDialog {...chosen} hasFiles={step.hasFiles!} />}
      {step.dialog === 'join' && <JoinDialog {...chosen} />}
    </>
  );
}
