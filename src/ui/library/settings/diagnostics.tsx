import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { ask } from '../../../platform/ask';
import { CopyDialog } from '../../components/copy';
import { useLiveQuery } from '../../components/use-ask';
import { errorMessage } from '../../refusals';
import { settingsWording } from './wording';

async function writeReport(): Promise<string> {
  const report = {
    version: browser.runtime.getManifest().version,
    browser: navigator.userAgent,
    model: await ask('modelStatus', {}),
    bytes: (await navigator.storage.estimate()).usage,
    ...(await ask('diagnostics', {})),
  };
  return JSON.stringify(report, undefined, 2);
}

/** Shows the whole report, so that users can see what they would share. */
export function DiagnosticsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const words = settingsWording.value;
  const { value: report = '', error } = useLiveQuery(writeReport, 'report');
  return (
    <CopyDialog title={words.diagnostics} text={report} onClose={onClose}>
      <textarea
        class="input report"
        readOnly
        rows={16}
        aria-label={words.diagnostics}
        value={error ? errorMessage(error) : report}
      />
    </CopyDialog>
  );
}
