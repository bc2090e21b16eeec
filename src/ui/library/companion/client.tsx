import type { JSX } from 'preact';
import type { CountedRequestType } from '../../../domain/client';
import { clientTitle } from '../../../domain/client-names';
import type { ClientMemoryGroup, ClientRow } from '../../../domain/protocol/companion';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { optionsOf } from '../../components/field';
import { withToast } from '../../components/toast';
import { useDialog } from '../../components/use-dialog';
import { formatRelativeTime } from '../../format';
import { accountOptions, spaceName } from '../../memory/scopes';
import { Group } from '../page';
import { SettingRow } from '../settings/setting';
import { MenuRow } from '../spaces/menu-row';
import { GrantDialog } from './grant-dialog';
import { ClientMemories } from './client-memories';
import { companionWording } from './wording';

function describeAccess({ grant, isTurnedAway }: ClientRow): { name: string; hint: string } {
  const words = companionWording.value;
  if (!grant) return { name: isTurnedAway ? words.denied : words.waiting, hint: '' };
  const account = accountOptions().find(([id]) => id === grant.owner)?.[1];
  const more = optionsOf(words.permissions).flatMap(([name, label]) => (grant[name] ? label : []));
  return { name: words.canRead(grant.spaces.map(spaceName)), hint: [account, ...more].filter(Boolean).join(' · ') };
}

function Activity({ askedAt, asked }: Required<Pick<ClientRow, 'askedAt' | 'asked'>>): JSX.Element {
  const words = companionWording.value;
  const counts = optionsOf<CountedRequestType>(words.requests).flatMap(([type, label]) =>
    asked[type] ? words.times(label, asked[type]) : [],
  );
  return (
    <SettingRow label={words.lastAsked(formatRelativeTime(askedAt))} hint={counts.join(' · ')}>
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
      <MenuRow
        {...describeAccess(client)}
        actions={[
          !isTurnedAway && { label: words.deny, run: () => withToast(ask('turnAwayClient', { client: name })) },
          { label: words.remove, run: () => withToast(ask('removeClient', { client: name })) },
        ]}
      >
        <Button
          variant={grant || isTurnedAway ? 'plain' : 'primary'}
          onClick={() => open((closable) => <GrantDialog client={client} {...closable} />)}
        >
          {grant ? words.change : words.allow}…
        </Button>
        {dialog}
      </MenuRow>
      {askedAt !== undefined && <Activity askedAt={askedAt} asked={asked} />}
      {optionsOf<ClientMemoryGroup>(words.lists).map(([matter]) => (
        <ClientMemories key={matter} client={client} matter={matter} />
      ))}
    </Group>
  );
}
