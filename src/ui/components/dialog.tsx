import './dialog.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { commonWording } from '../wording';
import { Button } from './button';
import { ErrorLine } from './error-line';

interface DialogProps {
  title: string;
  /** The label of the submit button. */
  action: string;
  isDestructive?: boolean;
  isIncomplete?: boolean;
  /** The dialog cannot be cancelled while this runs. It closes on success and shows the error on failure. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal form. It is open while it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, action, isDestructive, isIncomplete, onSubmit, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  useLayoutEffect(() => dialog.current!.showModal(), []);

  // The native close() returns the focus to the element that opened the dialog.
  function close(): void {
    dialog.current?.close();
    onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isBusy || isIncomplete) return;
    setBusy(true);
    setError(undefined);
    onSubmit().then(close, (refusal: unknown) => {
      setError(refusal);
      setBusy(false);
    });
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing) return;
    // Otherwise Chrome closes the whole popup.
    event.preventDefault();
    if (!isBusy) close();
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose} onKeyDown={closeOnEscape}>
      <form class="stack" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <ErrorLine error={error} />
        <div class="cluster push">
          <Button disabled={isBusy} onClick={close}>
            {commonWording.value.cancel}
          </Button>
          <Button type="submit" variant={isDestructive ? 'danger' : 'primary'} disabled={isIncomplete}>
            {action}
          </Button>
        </div>
      </form>
    </dialog>
  );
}
