import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DeviceStatus, SyncStatus } from '../../../domain/protocol/sync';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { CopyButton } from '../../components/copy';
import { withToast } from '../../components/toast';
import { formatRelativeTime } from '../../format';
import { commonWording } from '../../wording';
import { Group } from '../page';
import { SettingRow } from '../settings/setting';
import { ChangeFolderDialog, DeviceDialog, ResetCodeDialog, StopDialog } from './dialogs';
import { SyncContentFields } from './fields';
import { syncWording } from './wording';

/** A new code is shown immediately. Later it is hidden until the user clicks Show. */
export const isCodeShown = signal(false);

function describe({ isThis, isAhead, heardAt }: DeviceStatus): string {
  const words = syncWording.value;
  if (isThis) return words.thisBrowser;
  if (isAhead) return words.ahead;
  return heardAt ? words.lastSynced(formatRelativeTime(heardAt)) : words.notSynced;
}

export function SyncSettings({ path, code, travels, devices, trouble, isBusy }: SyncStatus): JSX.Element {
  const words = syncWording.value;
  const [dialog, setDialog] = useState<'move' | 'renew' | 'stop' | DeviceStatus>();
  const close = (): void => setDialog(undefined);
  const showCode = (): void => void (isCodeShown.value = true);
  useEffect(() => () => void (isCodeShown.value = false), []);
  return (
    <>
      <Group title={words.folder}>
        <div class="sync-path">
          <SettingRow label={path} hint={trouble ? undefined : isBusy ? words.busy : words.upToDate}>
            <Button onClick={() => setDialog('move')}>{words.move}</Button>
          </SettingRow>
        </div>
        <div class="stack">
          <SettingRow label={words.code} hint={words.codeHint}>
            {isCodeShown.value ? (
              <CopyButton label={commonWording.value.copy} text={code} />
            ) : (
              <Button onClick={showCode}>{words.show}</Button>
            )}
          </SettingRow>
          {isCodeShown.value && <pre class="sync-code">{code}</pre>}
        </div>
      </Group>
      <Group title={words.devices}>
        {devices.map((device) => (
          <SettingRow key={device.id} label={device.name} hint={describe(device)}>
            <Button onClick={() => setDialog(device)}>{device.isThis ? words.rename : words.remove}</Button>
          </SettingRow>
        ))}
      </Group>
      <Group title={words.travels}>
        <SyncContentFields value={travels} onChange={(chosen) => withToast(ask('chooseTravels', chosen))} />
      </Group>
      <Group title={words.resetOrStop}>
        <SettingRow label={words.renewRow} hint={words.renewHint}>
          <Button onClick={() => setDialog('renew')}>{words.renew}</Button>
        </SettingRow>
        <SettingRow label={words.stop} hint={words.stopHint}>
          <Button onClick={() => setDialog('stop')}>{words.stop}</Button>
        </SettingRow>
      </Group>
      {dialog === 'move' && <ChangeFolderDialog from={path} onClose={close} />}
      {dialog === 'renew' && <ResetCodeDialog onRenewed={showCode} onClose={close} />}
      {dialog === 'stop' && <StopDialog onClose={close} />}
      {typeof dialog === 'object' && <DeviceDialog device={dialog} onClose={close} />}
    </>
  );
}
