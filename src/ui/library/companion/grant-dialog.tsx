import { omit, partition, pickBy, xor } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grant } from '../../../domain/client';
import { clientTitle, isFolder } from '../../../domain/client-names';
import type { ClientRow } from '../../../domain/protocol/companion';
import { defaultAccount, PERSONAL } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { Field, Select, Switch } from '../../components/field';
import { accountOptions, spaceOptions } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { overview } from '../../overview';
import { companionWording } from './wording';

const NO_PROJECT = '';

const defaultScopes = (account: string): Pick<Grant, 'owner' | 'spaces' | 'ties'> => ({
  owner: account,
  spaces: [PERSONAL],
  ties: {},
});

/** Removes spaces that have been erased since the grant was made. */
function withKnownSpaces(grant: Grant): Grant {
  const known = new Set(spaceOptions(grant.owner).map(([id]) => id));
  const ties = pickBy(grant.ties, (project) => known.has(project)) as Grant['ties'];
  return { ...grant, spaces: grant.spaces.filter((id) => known.has(id)), ties };
}

export function GrantDialog({ client, onClose }: { client: ClientRow; onClose(): void }): JSX.Element {
  const words = companionWording.value;
  const [grant, setGrant] = useState<Grant>(
    client.grant ?? { ...defaultScopes(defaultAccount(overview.value)), searchesChats: false, learns: false },
  );
  const change = (changes: Partial<Grant>): void => setGrant({ ...grant, ...changes });
  const accounts = accountOptions();
  const [folders, others] = partition(spaceOptions(grant.owner), ([id]) => isFolder(id));
  const projects = others.filter(([id]) => id !== PERSONAL);
  const tie = (folder: string, project: string): void =>
    change({ ties: project === NO_PROJECT ? omit(grant.ties, [folder]) : { ...grant.ties, [folder]: project } });

  return (
    <Dialog
      title={words.grantTitle(clientTitle(client.name))}
      action={client.grant ? words.save : words.allow}
      onSubmit={() => ask('allowClient', { client: client.name, grant: withKnownSpaces(grant) })}
      onClose={onClose}
    >
      <p class="faint">{words.grantWarning}</p>
      {accounts.length > 1 && (
        <Field label={memoryWording.value.account}>
          <Select value={grant.owner} options={accounts} onChange={(account) => change(defaultScopes(account))} />
        </Field>
      )}
      <fieldset>
        <legend>{words.spaces}</legend>
        <div class="stack grant-list">
          {[...others, ...folders].map(([id, name]) => (
            <label key={id} class="cluster">
              <input
                type="checkbox"
                checked={grant.spaces.includes(id)}
                onChange={() => change({ spaces: xor(grant.spaces, [id]) })}
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </div>
      </fieldset>
      {folders.length > 0 && projects.length > 0 && (
        <fieldset>
          <legend>{words.ties}</legend>
          <p class="caption">{words.tiesHint}</p>
          <div class="stack grant-list">
            {folders.map(([id, name]) => (
              <Field key={id} label={name}>
                <Select
                  label={`${words.ties}: ${name}`}
                  value={grant.ties[id] ?? NO_PROJECT}
                  options={[[NO_PROJECT, words.noProject], ...projects]}
                  onChange={(project) => tie(id, project)}
                />
              </Field>
            ))}
          </div>
        </fieldset>
      )}
      <Field label={words.searchesChats} hint={words.searchesChatsHint}>
        <Switch isOn={grant.searchesChats} onChange={(searchesChats) => change({ searchesChats })} />
      </Field>
      <Field label={words.learns} hint={words.learnsHint}>
        <Switch isOn={grant.learns} onChange={(learns) => change({ learns })} />
      </Field>
    </Dialog>
  );
}
