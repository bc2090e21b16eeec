import './lock.css';
import '../components/field.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isLongEnough } from '../../domain/limits';
import { lockWording } from './wording';

interface PassphraseFieldProps {
  label: string;
  hint?: string;
  isNew?: boolean;
  value: string;
  onInput(value: string): void;
}

export const PassphraseField = ({ label, hint, isNew, value, onInput }: PassphraseFieldProps): JSX.Element => (
  <label class="stack passphrase">
    {label}
    <input
      class="input"
      type="password"
      autocomplete={isNew ? 'new-password' : 'current-password'}
      maxLength={1000}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
    {hint && <span class="caption">{hint}</span>}
  </label>
);

/** `passphrase` is there once it is long enough and has been typed the same twice. */
export function useNewPassphrase(): { fields: JSX.Element; passphrase?: string } {
  const words = lockWording.value;
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  const fields = (
    <>
      <PassphraseField isNew label={words.next} hint={words.nextHint} value={first} onInput={setFirst} />
      <PassphraseField
        isNew
        label={words.again}
        hint={first.startsWith(second) ? undefined : words.differs}
        value={second}
        onInput={setSecond}
      />
    </>
  );
  return { fields, passphrase: first === second && isLongEnough(first) ? first : undefined };
}
