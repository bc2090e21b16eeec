import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { optionsOf } from '../../components/field';
import { withToast } from '../../components/toast';
import { useAsk } from '../../components/use-ask';
import { overview } from '../../overview';
import { commonWording } from '../../wording';
import { Group } from '../page';
import { DiagnosticsDialog } from './diagnostics';
import { ChoiceSetting, SettingRow } from './setting';
import { settingsWording } from './wording';

const POLL_MS = 2000;

function ModelRows(): JSX.Element {
  const words = settingsWording.value;
  const { waitingChats, parkedChats } = overview.value;
  const { value: model } = useAsk('modelStatus', {}, POLL_MS);
  return (
    <>
      <SettingRow label={words.model} hint={waitingChats > 0 ? words.waiting(waitingChats) : words.modelHint}>
        <span class="faint">{model && words.modelStates[model.state]}</span>
      </SettingRow>
      {parkedChats > 0 && (
        <SettingRow label={words.parked(parkedChats)}>
          <Button onClick={() => withToast(ask('retryParked', {}))}>{commonWording.value.tryAgain}</Button>
        </SettingRow>
      )}
    </>
  );
}

export function GeneralSettings(): JSX.Element {
  const words = settingsWording.value;
  const [showsDiagnostics, setShowsDiagnostics] = useState(false);
  const languages = optionsOf({ auto: words.browserLanguage, en: 'English', zh: '简体中文' });
  return (
    <>
      <Group title={words.general}>
        <ChoiceSetting name="language" label={words.language} options={languages} />
        <ModelRows />
        <SettingRow label={words.diagnostics} hint={words.diagnosticsHint}>
          <Button onClick={() => setShowsDiagnostics(true)}>{words.show}</Button>
        </SettingRow>
      </Group>
      {showsDiagnostics && <DiagnosticsDialog onClose={() => setShowsDiagnostics(false)} />}
    </>
  );
}
