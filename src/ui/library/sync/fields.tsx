import type { JSX } from 'preact';
import type { SyncOptions } from '../../../domain/sync';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { Field, Switch } from '../../components/field';
import { useLiveQuery } from '../../components/use-ask';
import { overview } from '../../overview';
import { throwIfProblem } from './throw-if-problem';
import { syncWording } from './wording';

interface TextProps {
  value: string;
  onInput(value: string): void;
}

export const WideField = ({
  name,
  label,
  hint,
  value,
  onInput,
}: TextProps & { name: string; label: string; hint?: string }): JSX.Element => (
  <label class="stack sync-field">
    {label}
    <input
      class="input"
      name={name}
      autocomplete="off"
      spellcheck={false}
      maxLength={name === 'path' ? 4096 : 100}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
    {hint && <span class="caption">{hint}</span>}
  </label>
);

/** The path is typed or chosen from the companion's suggestions, because a folder picker does not reveal the path. */
export function PathField(text: TextProps): JSX.Element {
  const words = syncWording.value;
  const paths = useLiveQuery(() => throwIfProblem(ask('suggestFolders', {})), 'folders').value?.paths ?? [];
  return (
    <div class="stack sync-field">
      <WideField name="path" label={words.path} hint={words.pathHint} {...text} />
      {paths.length > 0 && (
        <div class="cluster">
          <span class="caption">{words.found}</span>
          {paths.map((path) => (
            <Button onClick={() => text.onInput(path)}>{path}</Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function SyncContentFields({
  value,
  onChange,
}: {
  value: SyncOptions;
  onChange(value: SyncOptions): unknown;
}): JSX.Element {
  const words = syncWording.value;
  return (
    <>
      <p class="faint">{words.contentHint}</p>
      <Field label={words.chats} hint={words.chatsHint}>
        <Switch isOn={value.chats} onChange={(chats) => onChange({ ...value, chats })} />
      </Field>
      <Field label={words.sent} hint={words.sentHint}>
        <Switch isOn={value.sent} onChange={(sent) => onChange({ ...value, sent })} />
      </Field>
    </>
  );
}

export function EraseFolderField({ isOn, onChange }: { isOn: boolean; onChange(isOn: boolean): void }): JSX.Element {
  const words = syncWording.value;
  return (
    <>
      <Field label={words.eraseFolder} hint={isOn ? words.erasesHint : words.keepsHint}>
        <Switch isOn={isOn} onChange={onChange} />
      </Field>
      {!isOn && overview.value.sync === 'trouble' && <p class="error">{words.unwritten}</p>}
    </>
  );
}
