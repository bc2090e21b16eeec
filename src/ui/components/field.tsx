import './field.css';
import type { ComponentChildren, JSX } from 'preact';

interface FieldProps {
  label: string;
  hint?: string;
  children: ComponentChildren;
}

/** A label and its control, side by side. */
export const Field = ({ label, hint, children }: FieldProps): JSX.Element => (
  <label class="field">
    <span>
      {label}
      {hint && <span class="caption">{hint}</span>}
    </span>
    {children}
  </label>
);

/** A native control shows its new value at once. This reverts it if the change handler resolves to false. */
async function revertIfRefused(outcome: unknown, revert: () => unknown): Promise<void> {
  if ((await outcome) === false) revert();
}

export const Switch = ({ isOn, onChange }: { isOn: boolean; onChange(isOn: boolean): unknown }): JSX.Element => (
  <input
    type="checkbox"
    role="switch"
    checked={isOn}
    onChange={({ currentTarget: input }) => revertIfRefused(onChange(input.checked), () => (input.checked = isOn))}
  />
);

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

/** Turns a table of labels into options, in the table's order. */
export const optionsOf = <Value extends string>(labels: Record<Value, string>): Options<Value> =>
  Object.entries(labels) as [Value, string][];

export interface ChoiceProps<Value> {
  value: Value;
  options: Options<Value>;
  onChange(value: Value): unknown;
}

/** Needs `label` unless it is inside a `Field`. */
export const Select = <Value,>({
  value,
  options,
  onChange,
  label,
}: ChoiceProps<Value> & { label?: string }): JSX.Element => (
  <select
    class="input"
    aria-label={label}
    onChange={({ currentTarget: select }) =>
      revertIfRefused(onChange(options[select.selectedIndex]![0]), () => (select.value = String(value)))
    }
  >
    {options.map(([option, text]) => (
      <option value={String(option)} selected={option === value}>
        {text}
      </option>
    ))}
  </select>
);
