import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadFrom } from '../../../../domain/paging';
import type { Pack } from '../../../../domain/pack';
import type { PackPreview } from '../../../../domain/protocol/sharing';
import { ask } from '../../../../platform/ask';
import { Dialog } from '../../../components/dialog';
import { showToast } from '../../../components/toast';
import { ownScopeFor } from '../../../memory/scopes';
import { memoryWording } from '../../../memory/wording';
import { Checklist } from '../checklist';
import type { Closable } from '../row';
import { checkableOf, fingerprintOf } from './describe';
import { HomeField } from './home-field';
import { sharingWording } from './wording';

interface AcceptProps extends Closable {
  pack: Pack;
  preview: PackPreview;
  hasNamesake: boolean;
}

export function AcceptDialog({ pack, preview, hasNamesake, onClose }: AcceptProps): JSX.Element {
  const words = sharingWording.value;
  const { name, isNew, editor, added, withdrawn } = preview;
  const ids = added.map(({ id }) => id);
  const [chosen, setChosen] = useState<ReadonlySet<string>>(() => new Set(ids));
  const [home, setHome] = useState(() => ownScopeFor({}));

  async function accept(): Promise<void> {
    await ask('acceptPack', { pack, home, declined: ids.filter((id) => !chosen.has(id)) });
    showToast(words.accepted);
  }

  return (
    <Dialog
      title={isNew ? words.subscribeTitle(name) : words.acceptTitle(name)}
      action={isNew ? words.subscribe : words.accept}
      onSubmit={accept}
      onClose={onClose}
    >
      <p>
        {editor === undefined ? words.byOwner : words.byEditor(editor)}{' '}
        {isNew && words.checkOwner(fingerprintOf(preview.ownerCode))}
      </p>
      <p class="caption">{words.summary(preview.version, preview.statements)}</p>
      {isNew && hasNamesake && <p class="error">{words.namesake}</p>}
      <p class="faint">{words.willGo}</p>
      <Checklist
        label={memoryWording.value.memories}
        empty={words.nothingNew}
        ids={ids}
        load={loadFrom(added.map(checkableOf))}
        chosen={chosen}
        onChange={setChosen}
      />
      {withdrawn > 0 && <p>{words.willWithdraw(withdrawn)}</p>}
      {isNew && <HomeField value={home} onChange={setHome} />}
    </Dialog>
  );
}
