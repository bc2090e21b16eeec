import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { LIMITS } from '../../../../domain/limits';
import type { Editor } from '../../../../domain/pack';
import { Button, IconButton } from '../../../components/button';
import { SettingRow } from '../../settings/setting';
import { sharingWording } from './wording';

export function Editors({ editors, onChange }: { editors: Editor[]; onChange(editors: Editor[]): void }): JSX.Element {
  const words = sharingWording.value;
  const input = (index: number, field: keyof Editor, label: string): JSX.Element => (
    <input
      class={field === 'code' ? 'input grows member-code' : 'input'}
      required
      spellcheck={false}
      maxLength={LIMITS.nameCharacters}
      aria-label={label}
      placeholder={label}
      value={editors[index]![field]}
      onInput={(event) => onChange(editors.with(index, { ...editors[index]!, [field]: event.currentTarget.value }))}
    />
  );
  return (
    <>
      <SettingRow label={words.editors} hint={words.editorsHint}>
        <Button
          disabled={editors.length >= LIMITS.packEditors}
          onClick={() => onChange([...editors, { name: '', code: '' }])}
        >
          {words.addEditor}
        </Button>
      </SettingRow>
      {editors.map((_, index) => (
        <div class="cluster">
          {input(index, 'name', words.editorName)}
          {input(index, 'code', words.editorCode)}
          <IconButton icon={X} label={words.removeEditor} onClick={() => onChange(editors.toSpliced(index, 1))} />
        </div>
      ))}
    </>
  );
}
