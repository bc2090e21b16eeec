import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { Button } from '../components/button';
import { withToast } from '../components/toast';
import { Group, PageBody, PageHeader } from '../library/page';
import { amountOptions, ChoiceSetting, SettingRow } from '../library/settings/setting';
import { overview } from '../overview';
import { PassphraseDialog, type Purpose } from './passphrase-dialog';
import { lockWording } from './wording';

const MINUTES = [5, 15, 60, 240];

export function LockPage(): JSX.Element {
  const words = lockWording.value;
  const { hasPassphrase, settings } = overview.value;
  const [purpose, setPurpose] = useState<Purpose>();
  return (
    <>
      <PageHeader title={words.title} />
      <PageBody>
        <Group title={words.passphrase}>
          {hasPassphrase ? (
            <SettingRow label={words.on} hint={words.onHint}>
              <Button onClick={() => setPurpose('change')}>{words.change}</Button>
            </SettingRow>
          ) : (
            <SettingRow label={words.off} hint={words.offHint}>
              <Button variant="primary" disabled={!settings.consented} onClick={() => setPurpose('set')}>
                {words.set}
              </Button>
            </SettingRow>
          )}
          {hasPassphrase && (
            <SettingRow label={words.remove} hint={words.removeHint}>
              <Button onClick={() => setPurpose('remove')}>{words.remove}</Button>
            </SettingRow>
          )}
        </Group>
        {hasPassphrase && (
          <Group title={words.locking}>
            <ChoiceSetting
              name="lockAfterMinutes"
              label={words.lockAfter}
              hint={words.lockAfterHint}
              options={[...amountOptions(MINUTES, settings.lockAfterMinutes, words.after), [null, words.withBrowser]]}
            />
            <SettingRow label={words.lockNow} hint={words.lockedHint}>
              <Button icon={Lock} onClick={() => withToast(ask('lock', {}))}>
                {words.lockNow}
              </Button>
            </SettingRow>
          </Group>
        )}
      </PageBody>
      {purpose && <PassphraseDialog purpose={purpose} onClose={() => setPurpose(undefined)} />}
    </>
  );
}
