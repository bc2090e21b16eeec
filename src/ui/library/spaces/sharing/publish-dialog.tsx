import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadFrom } from '../../../../domain/paging';
import type { PublishableRow, ShareRow } from '../../../../domain/protocol/sharing';
import type { Scope } from '../../../../domain/scope';
import { ask } from '../../../../platform/ask';
import { PACK_NAME, writePack } from '../../../../transfer/pack/file';
import { Dialog } from '../../../components/dialog';
import { showToast, withToast } from '../../../components/toast';
import { useAsk } from '../../../components/use-ask';
import type { Closable } from '../../../components/use-dialog';
import { download } from '../../../download';
import { memoryWording } from '../../../memory/wording';
import { useEncryption } from '../../encrypted-files';
import { MemoryChecklist } from '../checklist';
import { NameField } from '../name-field';
import type { RowAction } from '../menu-row';
import { checkableOf } from './describe';
import { Editors } from './editors';
import { Withdrawn } from './withdrawn';
import { sharingWording } from './wording';

interface PublishProps extends Closable {
  from: Scope | string;
  name: string;
  /** Set when publishing an update. */
  share?: ShareRow;
}

function Withdrawals({ share, chosen }: { share: ShareRow; chosen: ReadonlySet<string> }): JSX.Element | undefined {
  const { value: published } = useAsk('listPublished', { space: share.space });
  const rows = published?.filter(({ id }) => !chosen.has(id));
  return rows && <Withdrawn rows={rows} forgotten={share.statements - published!.length} />;
}

function PublishForm({
  from,
  name: givenName,
  share,
  rows,
  onClose,
}: PublishProps & { rows: PublishableRow[] }): JSX.Element {
  const words = sharingWording.value;
  const [name, setName] = useState(givenName);
  const [editors, setEditors] = useState(share?.editors ?? []);
  // An update preselects only memories that are already published, so memories left out earlier stay out.
  const [chosen, setChosen] = useState<ReadonlySet<string>>(
    () => new Set(rows.filter((row) => (share ? row.isPublished : !row.sensitive)).map(({ id }) => id)),
  );
  const encryption = useEncryption(words);
  const isOwner = share?.role !== 'editor';
  const listed = rows.map((row) => ({
    ...checkableOf(row),
    badges: [!!share && !row.isPublished && words.isNew, row.sensitive && memoryWording.value.sensitive],
  }));

  async function publish(): Promise<void> {
    const pack = await ask('publishPack', { from, name, editors, chosen: [...chosen] });
    download(await writePack(pack, encryption.passphrase), pack.charter.name, PACK_NAME);
    showToast(words.published);
  }

  return (
    <Dialog
      title={share ? words.updateTitle(share.name) : words.shareTitle}
      action={words.publish}
      isIncomplete={!name.trim() || (!share && chosen.size === 0) || encryption.isIncomplete}
      onSubmit={publish}
      onClose={onClose}
    >
      {isOwner && <NameField hint={words.nameHint} value={name} onInput={setName} />}
      <p class="faint">{words.publishHint}</p>
      <MemoryChecklist
        label={memoryWording.value.memories}
        empty={words.nothingToShare}
        ids={rows.map(({ id }) => id)}
        load={loadFrom(listed)}
        chosen={chosen}
        onChange={setChosen}
      />
      {share && <Withdrawals share={share} chosen={chosen} />}
      {isOwner && <Editors editors={editors} onChange={setEditors} />}
      {encryption.fields}
    </Dialog>
  );
}

/** Fetches the memories once, so that the list does not change while the user reviews it. */
export function PublishDialog(props: PublishProps): JSX.Element | undefined {
  const [rows, setRows] = useState<PublishableRow[]>();
  useEffect(() => {
    void withToast(ask('draftPack', { from: props.from }).then(setRows)).then((worked) => worked || props.onClose());
  }, []);
  return rows && <PublishForm {...props} rows={rows} />;
}

export const shareAction = (from: Scope, name = ''): RowAction => ({
  label: sharingWording.value.share,
  dialog: (closable) => <PublishDialog from={from} name={name} {...closable} />,
});
