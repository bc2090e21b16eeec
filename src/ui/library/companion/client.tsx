import type { JSX } from 'preact';
import type { AskedFor } from '../../../domain/client';
import { clientTitle } from '../../../domain/client-names';
import type { ClientMatter, ClientRow } from '../../../domain/protocol/companion';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { optionsOf } from '../../components/field';
import { perform } from '../../components/toast';
import { formatWhen } from '../../format';
import { accountOptions, spaceName } from '../../memory/scopes';
import { Group } from '../page';
import { SettingRow } from '../settings/setting';
import { Row, useDialog } from '../spaces/row';
import { GrantDialog } from './grant-dialog';
import { Matter } from './matters';
import { companionWording } from './wording';

function standingOf({ grant, isTurnedAway }: ClientRow): { name: string; hint: string } {
  const words = companionWording.value;
  if (!grant) return { name: isTurnedAway ? words.turnedAway : words.waiting, hint: '' };
  const account = accountOptions().find(([id]) => id === grant.owner)?.[1];
  const more = optionsOf(words.mayAlso).flatMap(([name, label]) => (grant[name] ? label : []));
  return { name: words.mayRead(grant.spaces.map(spaceName)), hint: [account, ...more].filter(Boolean).join(' · ') };
}

function Activity({ askedAt, asked }: Required<Pick<ClientRow, 'askedAt' | 'asked'>>): JSX.Element {
  const words = companionWording.value;
  const counts = optionsOf<AskedFor>(words.requests).flatMap(([type, label]) =>
    asked[type] ? words.times(label, asked[type]) : [],
  );
  return (
    <SettingRow label={words.lastAsked(formatWhen(askedAt))} hint={counts.join(' · ')}>
      <a href="#sent">{words.seeSent}</a>
    </SettingRow>
  );
}

export function ClientGroup({ client }: { client: ClientRow }): JSX.Element {
  const words = companionWording.value;
  const { name, grant, isTurnedAway, askedAt, asked } = client;
  const { dialog, open } = useDialog();
  return (
    <Group title={clientTitle(name)}>
      <Row
        {...standingOf(client)}
        actions={[
          !isTurnedAway && { label: words.turnAway, run: () => perform(ask('turnAwayClient', { client: name })) },
          { label: words.remove, run: () => perform(ask('removeClient', { client: name })) },
        ]}
      >
        <Button
          look={grant || isTurnedAway ? 'plain' : 'primary'}
          onClick={() => open((closable) => <GrantDialog client={client} {...closable} />)}
        >
          {grant ? words.change : words.allow}…
        </Button>
        {dialog}
      </Row>
      {askedAt !== undefined && <Activity askedAt={askedAt} asked={asked} />}
      {optionsOf<ClientMatter>(words.matters).map(([matter]) => (
        <Matter key={matter} client={client} matter={matter} />
      ))}
    </Group>
  );
}
