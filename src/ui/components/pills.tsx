import './pills.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { ChoiceProps } from './field';

/** Radio buttons styled as a row of pills. */
export function Pills<Value>({ label, value, options, onChange }: ChoiceProps<Value> & { label: string }): JSX.Element {
  const name = useId();
  return (
    <div class="pills" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label class="pill">
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}
