import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import type { Connection } from '../../../domain/companion/connection';
import { restartExtension, turnCompanionOff, turnCompanionOn } from '../../../platform/companion-access';
import { Button } from '../../components/button';
import { CopyButton } from '../../components/copy';
import { Field, Switch } from '../../components/field';
import { showToast } from '../../components/toast';
import { useAsk } from '../../components/use-ask';
import { overview } from '../../overview';
import { Group } from '../page';
import { SettingRow } from '../settings/setting';
import { companionWording } from './wording';

/** The connection is polled, because the installer and the browser's settings send no change events. */
const POLL_MS = 1500;

/** In Chrome, an unpacked extension's id depends on the folder that it was loaded from. */
const installCommand = (): string =>
  `npm run companion -- install${import.meta.env.FIREFOX ? '' : ` --extension-id ${browser.runtime.id}`}`;

async function setConnected(wanted: boolean): Promise<boolean> {
  if (!wanted) return turnCompanionOff();
  const isGranted = await turnCompanionOn();
  if (!isGranted) showToast(companionWording.value.refused);
  return isGranted;
}

function StateRow({ state, cause }: Connection): JSX.Element {
  const words = companionWording.value;
  const needsRestart = state === 'needs-restart';
  const hint = cause ? words.browserSays(cause) : needsRestart && overview.value.hasPassphrase && words.restartLocks;
  return (
    <div role="status">
      <SettingRow label={words.states[state]} hint={hint || undefined}>
        {needsRestart && (
          <Button variant="primary" onClick={restartExtension}>
            {words.restart}
          </Button>
        )}
      </SettingRow>
    </div>
  );
}

export function ConnectionGroup(): JSX.Element {
  const words = companionWording.value;
  const { value: connection } = useAsk('companionConnection', {}, POLL_MS);
  return (
    <Group title={words.setUp}>
      <div class="stack">
        <SettingRow label={words.command} hint={words.commandHint}>
          <CopyButton label={words.copy} text={installCommand()} />
        </SettingRow>
        <pre class="companion-command">{installCommand()}</pre>
      </div>
      {connection && (
        <>
          <Field label={words.turnOn} hint={words.turnOnHint}>
            <Switch isOn={connection.state !== 'off'} onChange={setConnected} />
          </Field>
          <StateRow {...connection} />
        </>
      )}
    </Group>
  );
}
