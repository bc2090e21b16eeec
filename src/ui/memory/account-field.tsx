import type { JSX } from 'preact';
import { Field, Select, type ChoiceProps } from '../components/field';
import { overview } from '../overview';
import { accountOptions } from './scopes';

interface AccountFieldProps extends Omit<ChoiceProps<string>, 'options'> {
  label: string;
  /** The name of the choice that leaves it to Keepsake, whose value is empty. */
  usual?: string;
}

/** Which account typed or imported memories go to. With one account there is nothing to ask. */
export function AccountField({ label, usual, ...choice }: AccountFieldProps): JSX.Element | null {
  if (overview.value.owners.length < 2) return null;
  return (
    <Field label={label}>
      <Select {...choice} options={usual ? [['', usual], ...accountOptions()] : accountOptions()} />
    </Field>
  );
}
