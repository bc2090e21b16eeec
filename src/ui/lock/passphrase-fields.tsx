import './lock.css';
import '../components/field.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPassphraseLongEnough } from '../../domain/limits';
import { lockWording } from './wording';

interface PassphraseFieldProps {
  label: string;
  hint?: string;
  /** A validation error. It replaces the hint. */
  problem?: string | false;
  isNew?: boolean;
  takesFocus?: boolean;
  value: string;
  onInput(value: string): void;
}

export const PassphraseField = ({
  label,
  hint,
  problem,
  isNew,
  takesFocus,
  value,
  onInput,
}: PassphraseFieldProps): JSX.Element => (
  <label class="stack passphrase">
    {label}
    <input
      class="input"
      type="password"
      autocomplete={isNew ? 'new-password' : 'current-password'}
      autofocus={takesFocus}
      maxLength={1000}
      aria-invalid={!!problem}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
    {isNew && (
      <span class={problem ? 'small error' : 'caption'} aria-live="polite">
        {problem || hint}
      </span>
    )}
  </label>
);

/** `passphrase` is defined when it is long enough and both fields match. */
export function useNewPassphrase({ takesFocus = false } = {}): { fields: JSX.Element; passphrase?: string } {
  const words = lockWording.value;
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  const fields = (
    <>
      <PassphraseField
        isNew
        takesFocus={takesFocus}
        label={words.next}
        hint={words.nextHint}
        problem={second !== '' && !isPassphraseLongEnough(first) && words.tooShort}
        value={first}
        onInput={setFirst}
      />
      <PassphraseField
        isNew
        label={words.again}
        problem={second !== '' && second !== first && words.differs}
        value={second}
        onInput={setSecond}
      />
    </>
  );
  return { fields, passphrase: first === second && isPassphraseLongEnough(first) ? first : undefined };
}
