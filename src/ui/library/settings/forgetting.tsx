import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { perform, showToast, showUndoToast } from '../../components/toast';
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
  void perform(offerTraces(forgotten));
}

export function Forgetting(): JSX.Element {
  const words = forgettingWording.value;
  const { erase, eraseHint } = settingsWording.value;
  const [dialog, setDialog] = useState<'hour' | 'erase'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Group title={words.title}>
        <SettingRow label={words.aWord} hint={words.aWordHint}>
          <Button onClick={askForWord}>{words.find}</Button>
        </SettingRow>
        <SettingRow label={words.lastHour} hint={words.lastHourHint}>
          <Button look="danger" onClick={() => setDialog('hour')}>
            {words.lastHour}
          </Button>
        </SettingRow>
        <SettingRow label={erase} hint={eraseHint}>
          <Button look="danger" onClick={() => setDialog('erase')}>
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
