import type { JSX } from 'preact';
import { Field, Select, type ChoiceProps } from '../components/field';
import { overview } from '../overview';
import { accountOptions } from './scopes';

interface AccountFieldProps extends Omit<ChoiceProps<string>, 'options'> {
  label: string;
  /** The label of an extra option, with an empty value, that lets Keepsake choose. */
  defaultLabel?: string;
}

/** Selects the account for typed or imported memories. Hidden unless there are several accounts. */
export function AccountField({ label, defaultLabel, ...choice }: AccountFieldProps): JSX.Element | null {
  if (overview.value.owners.length < 2) return null;
  return (
    <Field label={label}>
      <Select {...choice} options={defaultLabel ? [['', defaultLabel], ...accountOptions()] : accountOptions()} />
    </Field>
  );
}
