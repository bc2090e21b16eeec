import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { showToast, showUndoToast, withToast } from '../../components/toast';
import { askForWord, offerTraces } from '../../forgetting/offer';
import { forgettingWording } from '../../forgetting/wording';
import { Group } from '../page';
import { EraseWithFolderDialog } from '../sync/dialogs';
import { SettingRow } from './setting';
import { settingsWording } from './wording';

async function forgetLastHour(): Promise<void> {
  const words = forgettingWording.value;
  const forgotten = await ask('forgetLastHour', {});
  if (forgotten.messages + forgotten.statements > 0) showUndoToast(words.lastHourDone, forgotten);
  else showToast(words.lastHourEmpty);
  void withToast(offerTraces(forgotten));
}

export function ForgettingSettings(): JSX.Element {
  const words = forgettingWording.value;
  const { erase, eraseHint } = settingsWording.value;
  const [dialog, setDialog] = useState<'hour' | 'erase'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Group title={words.title}>
        <SettingRow label={words.forgetWord} hint={words.forgetWordHint}>
          <Button onClick={askForWord}>{words.find}</Button>
        </SettingRow>
        <SettingRow label={words.lastHour} hint={words.lastHourHint}>
          <Button variant="danger" onClick={() => setDialog('hour')}>
            {words.lastHour}
          </Button>
        </SettingRow>
        <SettingRow label={erase} hint={eraseHint}>
          <Button variant="danger" onClick={() => setDialog('erase')}>
            {erase}
          </Button>
        </SettingRow>
      </Group>
      {dialog === 'hour' && (
        <Dialog title={words.lastHour} action={words.forget} isDestructive onSubmit={forgetLastHour} onClose={close}>
          <p class="faint">
            {words.lastHourWarning} {words.cannotTakeBack}
          </p>
        </Dialog>
      )}
      {dialog === 'erase' && <EraseWithFolderDialog onClose={close} />}
    </>
  );
}
