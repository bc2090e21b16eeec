import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadFrom } from '../../../../domain/paging';
import type { Pack } from '../../../../domain/pack';
import type { PackPreview } from '../../../../domain/protocol/sharing';
import type { Scope } from '../../../../domain/scope';
import { ask } from '../../../../platform/ask';
import { Dialog } from '../../../components/dialog';
import { showToast, withToast } from '../../../components/toast';
import type { Closable } from '../../../components/use-dialog';
import { memoryWording } from '../../../memory/wording';
import { MemoryChecklist } from '../checklist';
import { checkableOf, fingerprintOf } from './describe';
import { HomeField } from './home-field';
import { Withdrawn } from './withdrawn';
import { sharingWording } from './wording';

interface AcceptProps extends Closable {
  pack: Pack;
  preview: PackPreview;
  isNameTaken: boolean;
}

export function AcceptDialog({ pack, preview: first, isNameTaken, onClose }: AcceptProps): JSX.Element {
  const words = sharingWording.value;
  const [preview, setPreview] = useState(first);
  const { name, isNew, editor, added, withdrawn, home } = preview;
  const ids = added.map(({ id }) => id);
  const [declined, setDeclined] = useState<ReadonlySet<string>>(new Set());
  // Which memories are new depends on the space, because a former publisher may already have some of them there.
  const setHome = (to: Scope): unknown => withToast(ask('previewPack', { pack, home: to }).then(setPreview));

  async function accept(): Promise<void> {
    await ask('acceptPack', { pack, home, declined: [...declined] });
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
      {isNew && isNameTaken && <p class="error">{words.nameTaken}</p>}
      <p class="faint">{words.subscribeHint}</p>
      <MemoryChecklist
        key={JSON.stringify(home)}
        label={memoryWording.value.memories}
        empty={words.nothingNew}
        ids={ids}
        load={loadFrom(added.map(checkableOf))}
        chosen={new Set(ids).difference(declined)}
        onChange={(chosen) => setDeclined(new Set(ids).difference(chosen))}
      />
      <Withdrawn rows={withdrawn} />
      {isNew && <HomeField value={home} onChange={setHome} />}
    </Dialog>
  );
}
