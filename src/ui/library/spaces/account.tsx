import { partition, sumBy } from 'es-toolkit';
import type { JSX } from 'preact';
import type { ScopeCount } from '../../../domain/protocol/spaces';
import { NO_ACCOUNT, UNSORTED, type Scope } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { Switch } from '../../components/field';
import { withToast } from '../../components/toast';
import { useDialog } from '../../components/use-dialog';
import { accountOptions, spaceName, spaceOptions } from '../../memory/scopes';
import { overview } from '../../overview';
import { Group } from '../page';
import { eraseAction, exportAction, LinkDialog, renameAction } from './actions';
import { MoveUnsortedDialog } from './move-unsorted-dialog';
import { MenuRow } from './menu-row';
import { shareAction } from './sharing/publish-dialog';
import { spacesWording } from './wording';

interface AccountProps {
  owner: string;
  name: string;
  /** Only this account's counts. */
  counts: ScopeCount[];
}

const describeCounts = (counts: ScopeCount[]): string =>
  spacesWording.value.holds(
    sumBy(counts, ({ memories }) => memories),
    sumBy(counts, ({ chats }) => chats),
  );

function AccountRow({ owner, name, counts }: AccountProps): JSX.Element {
  const words = spacesWording.value;
  const known = new Map(overview.value.owners.map((one) => [one.id, one]));
  const { dialog, open } = useDialog();
  const { link, name: givenName } = known.get(owner)!;
  const [linked, others] = partition(
    accountOptions().filter(([id]) => id !== owner),
    ([id]) => link !== undefined && known.get(id)!.link === link,
  );
  const unlinked = others.length > 0 ? words.unlinked : words.onlyAccount;
  return (
    <MenuRow
      name={words.account}
      hint={linked.length > 0 ? words.linkedTo(linked.map(([, label]) => label)) : unlinked}
      actions={[
        renameAction(givenName, (to) => ask('nameAccount', { owner, name: to })),
        linked.length > 0 && {
          label: words.unlink,
          run: () => withToast(ask('unlinkAccount', { owner }), words.unlinkedToast),
        },
        exportAction(name, { owner }),
        eraseAction(name, { owner }, describeCounts(counts)),
      ]}
    >
      {others.length > 0 && (
        <Button onClick={() => open((closable) => <LinkDialog {...{ name, owner, others }} {...closable} />)}>
          {words.link}…
        </Button>
      )}
      {dialog}
    </MenuRow>
  );
}

function SpaceRow({ scope, counts }: { scope: Scope; counts: ScopeCount[] }): JSX.Element {
  const words = spacesWording.value;
  const { dialog, open } = useDialog();
  const { owner, space } = scope;
  const project = overview.value.spaces.find(({ id }) => id === space);
  const [name, isUnsorted] = [spaceName(space), space === UNSORTED];
  const countsText = describeCounts(counts.filter((count) => count.space === space));
  return (
    <MenuRow
      name={name}
      hint={isUnsorted ? `${countsText} · ${words.unsortedHint}` : countsText}
      actions={[
        !!project && renameAction(project.name, (to) => ask('changeSpace', { space, name: to })),
        !isUnsorted && shareAction(scope, project?.name),
        exportAction(name, scope),
        eraseAction(name, scope, countsText),
      ]}
    >
      {project && (
        <label class="cluster faint isolation" title={words.isolatedHint}>
          {words.isolated}
          <Switch isOn={project.isolated} onChange={(isolated) => withToast(ask('changeSpace', { space, isolated }))} />
        </label>
      )}
      {isUnsorted && (
        <Button onClick={() => open((closable) => <MoveUnsortedDialog owner={owner} {...closable} />)}>
          {words.file}…
        </Button>
      )}
      {dialog}
    </MenuRow>
  );
}

export function AccountGroup({ owner, name, counts }: AccountProps): JSX.Element {
  const unsorted = counts.some(({ space }) => space === UNSORTED) ? [UNSORTED] : [];
  return (
    <Group title={name}>
      {owner === NO_ACCOUNT ? (
        <p class="faint">{spacesWording.value.noAccountHint}</p>
      ) : (
        <AccountRow owner={owner} name={name} counts={counts} />
      )}
      {[...spaceOptions(owner).map(([space]) => space), ...unsorted].map((space) => (
        <SpaceRow key={space} scope={{ owner, space }} counts={counts} />
      ))}
    </Group>
  );
}
