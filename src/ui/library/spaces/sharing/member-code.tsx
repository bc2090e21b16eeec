import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../../platform/ask';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { perform, showToast } from '../../../components/toast';
import { SettingRow } from '../../settings/setting';
import { fingerprintOf } from './describe';
import { sharingWording } from './wording';

export function MemberCode(): JSX.Element {
  const words = sharingWording.value;
  const [code, setCode] = useState<string>();
  return (
    <div>
      <SettingRow label={words.myCode} hint={words.myCodeHint}>
        <Button onClick={() => perform(ask('memberCode', {}).then(setCode))}>{words.show}</Button>
      </SettingRow>
      {code && (
        <Dialog
          title={words.myCode}
          action={words.copy}
          onSubmit={() => navigator.clipboard.writeText(code).then(() => showToast(words.copied))}
          onClose={() => setCode(undefined)}
        >
          <pre class="member-code">{code}</pre>
          <p class="faint">{words.fingerprint(fingerprintOf(code))}</p>
        </Dialog>
      )}
    </div>
  );
}
