// Row components for settings.
import type { ComponentChildren, JSX } from 'preact';
import type { Settings } from '../../../domain/settings';
import { Field, Select, type Options } from '../../components/field';
import { overview } from '../../overview';
import { saveSettings } from '../../save-settings';

interface LabelProps {
  label: string;
  hint?: string;
}

export function ChoiceSetting<Name extends keyof Settings>({
  name,
  options,
  ...labelProps
}: LabelProps & { name: Name; options: Options<Settings[Name]> }): JSX.Element {
  return (
    <Field {...labelProps}>
      <Select
        value={overview.value.settings[name]}
        options={options}
        onChange={(value) => saveSettings({ [name]: value })}
      />
    </Field>
  );
}

/** Options for the preset amounts, plus the current amount if it is not a preset. */
export const amountOptions = (
  presets: number[],
  current: number | null,
  describe: (amount: number) => string,
): Options<number> =>
  [...new Set(current === null ? presets : [...presets, current])]
    .toSorted((a, b) => a - b)
    .map((amount) => [amount, describe(amount)]);

/** Looks like a `Field`, but clicking the label does nothing. Use it for buttons and read-only values. */
export const SettingRow = ({ label, hint, children }: LabelProps & { children: ComponentChildren }): JSX.Element => (
  <div class="field">
    <p>
      {label}
      <span class="caption">{hint}</span>
    </p>
    {children}
  </div>
);
