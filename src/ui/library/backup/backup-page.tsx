import './backup.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EXPORT_FORMATS } from '../../../transfer/export/memories';
import { Button } from '../../components/button';
import { Field, Switch } from '../../components/field';
import { Banner } from '../../components/banner';
import { FileButton } from '../../components/file-button';
import { withToast } from '../../components/toast';
import { formatRelativeTime } from '../../format';
import { overview } from '../../overview';
import { errorMessage } from '../../refusals';
import { saveSettings } from '../../save-settings';
import { Group, PageBody, PageHeader } from '../page';
import { SettingRow } from '../settings/setting';
import { syncWording } from '../sync/wording';
import { BackUpDialog, OpenDialog, RestoreDialog } from './dialogs';
import { downloadMemories, FORMAT_NAMES } from './export';
import { backupStage, checkFile } from './run';
import { backupWording } from './wording';

export function BackupPage(): JSX.Element {
  const words = backupWording.value;
  const { backedUpAt, isRestoreUnfinished, settings, sync } = overview.value;
  const syncWords = syncWording.value;
  const now = backupStage.value;
  const isDisabled = now.name === 'working' || !settings.consented;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <PageHeader title={words.title} />
      {now.name === 'idle' && !!now.error && <Banner isWarning message={errorMessage(now.error)} />}
      {now.name === 'idle' && isRestoreUnfinished && <Banner isWarning message={words.unfinished} />}
      <PageBody>
        <Group title={syncWords.title}>
          <SettingRow label={syncWords.offer} hint={sync === 'off' ? syncWords.offerHint : syncWords.offerOnHint}>
            <Button onClick={() => (location.hash = 'sync')}>{syncWords.open}</Button>
          </SettingRow>
        </Group>
        <Group title={words.everything}>
          <SettingRow
            label={words.backUpRow}
            hint={backedUpAt ? words.last(formatRelativeTime(backedUpAt)) : sync === 'off' ? words.never : undefined}
          >
            <Button variant="primary" disabled={isDisabled} onClick={() => setAsking(true)}>
              {words.backUp}
            </Button>
          </SettingRow>
          <SettingRow label={words.restoreRow} hint={words.restoreHint}>
            <FileButton name="backup" label={words.chooseFile} disabled={isDisabled} onFile={checkFile} />
          </SettingRow>
          {now.name === 'working' && (
            <div class="backup-progress">
              <Field label={words.working[now.work]} hint={words.keepOpen}>
                <progress max={100} value={now.percent} />
              </Field>
            </div>
          )}
          <Field label={words.remind} hint={words.remindHint}>
            <Switch isOn={settings.remindsToBackUp} onChange={(remindsToBackUp) => saveSettings({ remindsToBackUp })} />
          </Field>
        </Group>
        <Group title={words.exports}>
          <SettingRow label={words.exportRow} hint={words.exportHint}>
            <div class="cluster export-formats">
              {EXPORT_FORMATS.map((format) => (
                <Button onClick={() => withToast(downloadMemories(format))}>{FORMAT_NAMES[format]}</Button>
              ))}
            </div>
          </SettingRow>
        </Group>
      </PageBody>
      {isAsking && <BackUpDialog onClose={() => setAsking(false)} />}
      {now.name === 'encrypted' && <OpenDialog {...now} />}
      {now.name === 'checked' && <RestoreDialog {...now} />}
    </>
  );
}
