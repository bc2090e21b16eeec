import type { JSX } from 'preact';
import { Field, Select } from '../components/field';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { accountOptions } from './scopes';
import { memoryWording } from './wording';

/** Which account typed or imported memories go to. With one account there is nothing to ask. */
export function AccountField({ label, usual }: { label: string; usual?: string }): JSX.Element | null {
  const { owners, settings } = overview.value;
  if (owners.length < 2) return null;
  return (
    <Field label={label}>
      <Select
        value={settings.owner}
        options={[['', usual ?? memoryWording.value.lastAccount], ...accountOptions()]}
        onChange={(owner) => saveSettings({ owner })}
      />
    </Field>
  );
}
