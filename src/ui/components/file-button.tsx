import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';

interface FileButtonProps {
  /** The name of the hidden file input. */
  name: string;
  label: string;
  disabled?: boolean;
  onFile(file: File): unknown;
}

/** A button that opens the browser's file picker. */
export function FileButton({ name, label, disabled, onFile }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function onChange(): void {
    const file = input.current!.files?.[0];
    // Otherwise choosing the same file again would not fire a change event.
    input.current!.value = '';
    if (file) onFile(file);
  }

  return (
    <>
      <Button disabled={disabled} onClick={() => input.current!.click()}>
        {label}
      </Button>
      <input ref={input} type="file" name={name} hidden onChange={onChange} />
    </>
  );
}
