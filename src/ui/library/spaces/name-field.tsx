import type { JSX } from 'preact';
import { LIMITS } from '../../../domain/limits';
import { Field } from '../../components/field';
import { spacesWording } from './wording';

interface NameFieldProps {
  hint: string;
  value: string;
  onInput(value: string): void;
}

export const NameField = ({ hint, value, onInput }: NameFieldProps): JSX.Element => (
  <Field label={spacesWording.value.name} hint={hint}>
    <input
      class="input"
      dir="auto"
      maxLength={LIMITS.nameCharacters}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </Field>
);
