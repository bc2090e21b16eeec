import './toast.css';
import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Undoable } from '../../domain/protocol/library';
import { UNDO_MS } from '../../domain/time';
import { ask } from '../../platform/ask';
import { errorMessage } from '../refusals';
import { commonWording } from '../wording';
import { Button, IconButton } from './button';
import { useKeys } from './use-keys';

const DURATION_MS = 8000;
const MAX_TOASTS = 3;

interface ToastMessage {
  text: string;
  token?: string;
  /** The toast is the only way to undo, so it stays for the whole undo period, even when newer toasts appear. */
  isOnlyUndo?: boolean;
}

/** Newest first. */
const toasts = signal<ToastMessage[]>([]);

function show(message: ToastMessage): void {
  toasts.value = [message, ...toasts.value.filter(({ isOnlyUndo }) => isOnlyUndo)].slice(0, MAX_TOASTS);
}

/** Shows a message. It has an Undo button if `reply` has an undo token. */
export const showToast = (text: string, reply?: Undoable | void): void => show({ text, token: reply?.token });

/** For forgetting or moving memories, which can be undone only for a short time. */
export const showUndoToast = (text: string, { token }: Undoable): void => show({ text, token, isOnlyUndo: true });

/** Awaits a request, then shows `done` or the error in a toast. Resolves to true on success. */
export async function withToast(request: Promise<unknown>, done?: string): Promise<boolean> {
  try {
    const reply = await request;
    if (done) showToast(done, reply as Undoable | undefined);
    return true;
  } catch (error) {
    showToast(errorMessage(error));
    return false;
  }
}

const dismiss = (message: ToastMessage): void =>
  void (toasts.value = toasts.value.filter((other) => other !== message));

function undo(message: ToastMessage | undefined): void {
  if (!message?.token) return;
  dismiss(message);
  void withToast(ask('undo', { token: message.token }), commonWording.value.undone);
}

/** Runs a toast's Undo from a dialog that covers the toast. */
export const undoToast = (token: string): void =>
  undo(toasts.value.find((message) => message.token === token) ?? { text: '', token });

function Toast({ message }: { message: ToastMessage }): JSX.Element {
  const words = commonWording.value;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isInUse = (): boolean => !message.isOnlyUndo && element.current!.matches(':hover, :focus-within');
    const timer = setInterval(() => isInUse() || dismiss(message), message.isOnlyUndo ? UNDO_MS : DURATION_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div ref={element} class="toast">
      <p>{message.text}</p>
      {message.token && (
        <Button aria-keyshortcuts="Z" onClick={() => undo(message)}>
          {words.undo}
        </Button>
      )}
      <IconButton icon={X} label={words.close} onClick={() => dismiss(message)} />
    </div>
  );
}

export function Toasts(): JSX.Element {
  const undoLatest = (): void => undo(toasts.value.find(({ token }) => token));
  useKeys({ z: undoLatest, 'mod+z': undoLatest });
  return (
    <section class="toasts" aria-label={commonWording.value.messages} aria-live="polite">
      {toasts.value.map((message) => (
        <Toast key={message} message={message} />
      ))}
    </section>
  );
}
