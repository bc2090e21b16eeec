import './search-field.css';
import { Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusList } from './paged-list';
import { useKeys } from './use-keys';

interface SearchFieldProps {
  label: string;
  value: string;
  takesFocus?: boolean;
  onInput(value: string): void;
}

/** The "/" key focuses the field, and the down arrow moves the focus to the results. */
export function SearchField({ label, value, takesFocus, onInput }: SearchFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.focus() });
  useLayoutEffect(() => void (takesFocus && input.current?.focus()), []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') focusList();
    else if (event.key === 'Escape' && value) onInput('');
    else return;
    event.preventDefault();
  }

  return (
    <div class="search-field">
      <Search />
      <input
        ref={input}
        class="input"
        type="search"
        maxLength={500}
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
