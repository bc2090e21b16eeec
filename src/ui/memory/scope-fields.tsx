import type { JSX } from 'preact';
import { PERSONAL, type Scope } from '../../domain/scope';
import { Field, Select } from '../components/field';
import { accountOptions, spaceOptions } from './scopes';
import { memoryWording } from './wording';

/** Selects an account and one of its spaces. A field is hidden if it has only one option. */
export function ScopeFields({ value, onChange }: { value: Scope; onChange(scope: Scope): void }): JSX.Element {
  const words = memoryWording.value;
  const [accounts, spaces] = [accountOptions(), spaceOptions(value.owner)];
  return (
    <>
      {accounts.length > 1 && (
        <Field label={words.account}>
          <Select
            value={value.owner}
            options={accounts}
            onChange={(account) => onChange({ owner: account, space: PERSONAL })}
          />
        </Field>
      )}
      {spaces.length > 1 && (
        <Field label={words.space}>
          <Select value={value.space} options={spaces} onChange={(space) => onChange({ ...value, space })} />
        </Field>
      )}
    </>
  );
}
