import type { JSX } from 'preact';
import { sameScope, type Scope } from '../../../../domain/scope';
import { Field, Select } from '../../../components/field';
import { ownScopes } from '../own-scopes';
import { sharingWording } from './wording';

export function HomeField({ value, onChange }: { value: Scope; onChange(home: Scope): unknown }): JSX.Element {
  const words = sharingWording.value;
  const all = ownScopes();
  return (
    <Field label={words.home} hint={words.homeHint}>
      <Select
        value={all.findIndex(({ scope }) => sameScope(scope, value))}
        options={all.map(({ name }, index) => [index, name])}
        onChange={(index) => onChange(all[index]!.scope)}
      />
    </Field>
  );
}
