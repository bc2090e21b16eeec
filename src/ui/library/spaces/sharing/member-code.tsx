import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../../platform/ask';
import { Button } from '../../../components/button';
import { CopyDialog } from '../../../components/copy';
import { withToast } from '../../../components/toast';
import { SettingRow } from '../../settings/setting';
import { fingerprintOf } from './describe';
import { sharingWording } from './wording';

export function MemberCode(): JSX.Element {
  const words = sharingWording.value;
  const [code, setCode] = useState<string>();
  return (
    <div>
      <SettingRow label={words.myCode} hint={words.myCodeHint}>
        <Button onClick={() => withToast(ask('memberCode', {}).then(setCode))}>{words.show}</Button>
      </SettingRow>
      {code && (
        <CopyDialog title={words.myCode} text={code} onClose={() => setCode(undefined)}>
          <pre class="member-code">{code}</pre>
          <p class="faint">{words.fingerprint(fingerprintOf(code))}</p>
        </CopyDialog>
      )}
    </div>
  );
}
