import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ShareRow } from '../../../../domain/protocol/sharing';
import { sameScope, type Scope, type Space } from '../../../../domain/scope';
import { ask } from '../../../../platform/ask';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { showToast, showUndoToast } from '../../../components/toast';
import { useAsk } from '../../../components/use-ask';
import { useDialog, type Closable } from '../../../components/use-dialog';
import { overview } from '../../../overview';
import { commonWording } from '../../../wording';
import { Group } from '../../page';
import { exportAction, renameAction } from '../actions';
import { ownScopes } from '../own-scopes';
import { MenuRow } from '../menu-row';
import { HomeField } from './home-field';
import { MemberCode } from './member-code';
import { OpenPack } from './open-pack';
import { PublishDialog } from './publish-dialog';
import { sharingWording } from './wording';

const homeOf = ({ owner, goesWith }: Space): Scope => ({ owner, space: goesWith! });

function MoveDialog({ space, onClose }: Closable & { space: Space }): JSX.Element {
  const [home, setHome] = useState(homeOf(space));
  async function move(): Promise<void> {
    const moved = await ask('moveShare', { space: space.id, home });
    showUndoToast(sharingWording.value.usedWith(ownScopes().find(({ scope }) => sameScope(scope, home))!.name), moved);
  }
  return (
    <Dialog title={space.name} action={commonWording.value.save} onSubmit={move} onClose={onClose}>
      <HomeField value={home} onChange={setHome} />
    </Dialog>
  );
}

function LeaveDialog({ space, onClose }: Closable & { space: Space }): JSX.Element {
  const words = sharingWording.value;
  const leave = (): Promise<void> => ask('leaveShare', { space: space.id }).then(() => showToast(words.left));
  return (
    <Dialog isDestructive title={words.leaveTitle(space.name)} action={words.leave} onSubmit={leave} onClose={onClose}>
      <p class="faint">{words.leaveWarning}</p>
    </Dialog>
  );
}

function SharedRow({ share, space }: { share: ShareRow; space: Space }): JSX.Element {
  const words = sharingWording.value;
  const { dialog, open } = useDialog();
  const { id, name, owner } = space;
  const home = ownScopes().find(({ scope }) => sameScope(scope, homeOf(space)));
  const facts = [
    words.roles[share.role],
    words.summary(share.version, share.statements),
    home && words.usedWith(home.name),
  ];
  const publish = (): void =>
    open((closable) => <PublishDialog from={id} name={share.name} share={share} {...closable} />);
  return (
    <MenuRow
      name={name}
      hint={facts.filter(Boolean).join(' · ')}
      actions={[
        renameAction(name, (to) => ask('changeSpace', { space: id, name: to })),
        { label: words.home, dialog: (closable) => <MoveDialog space={space} {...closable} /> },
        share.role === 'reader' && exportAction(name, { owner, space: id }),
        { label: words.leave, dialog: (closable) => <LeaveDialog space={space} {...closable} /> },
      ]}
    >
      {share.role !== 'reader' && <Button onClick={publish}>{words.update}…</Button>}
      {dialog}
    </MenuRow>
  );
}

export function SharedSpaces(): JSX.Element {
  const { value: shares = [] } = useAsk('listShares', {});
  return (
    <Group title={sharingWording.value.title}>
      {shares.map((share) => {
        const space = overview.value.spaces.find(({ id }) => id === share.space);
        return space && <SharedRow key={space.id} share={share} space={space} />;
      })}
      <OpenPack shares={shares} />
      <MemberCode />
    </Group>
  );
}
