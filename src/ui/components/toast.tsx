import './toast.css';
import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Undoable } from '../../domain/protocol/library';
import { ask } from '../../platform/ask';
import { sentenceFor } from '../refusals';
import { commonWording } from '../wording';
import { Button, IconButton } from './button';
import { useKeys } from './use-keys';

const SHOWN_MS = 8000;

const shown = signal<{ text: string; token?: string }>();

/** Says that something was done, with Undo if the engine's reply allows it. */
export function showToast(text: string, reply?: Undoable | void): void {
  shown.value = { text, token: reply?.token };
}

/** Awaits a request, then says `done` or why it failed. Resolves to whether it worked. */
export async function perform(request: Promise<unknown>, done?: string): Promise<boolean> {
  try {
    const reply = await request;
    if (done) showToast(done, reply as Undoable | undefined);
    return true;
  } catch (error) {
    showToast(sentenceFor(error));
    return false;
  }
}

const dismiss = (): void => void (shown.value = undefined);

function undo(): void {
  const token = shown.value?.token;
  if (!token) return;
  dismiss();
  void perform(ask('undo', { token }), commonWording.value.undone);
}

export function Toast(): JSX.Element {
  const toast = shown.value;
  const words = commonWording.value;
  const region = useRef<HTMLElement>(null);

  useKeys({ z: undo, 'mod+z': undo });
  useEffect(() => {
    if (!toast) return undefined;
    const timer = setInterval(() => region.current?.matches(':hover, :focus-within') || dismiss(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [toast]);

  return (
    <section ref={region} class="toasts" aria-label={words.messages} aria-live="polite">
      {toast && (
        <div class="toast">
          <p>{toast.text}</p>
          {toast.token && (
            <Button aria-keyshortcuts="Z" onClick={undo}>
              {words.undo}
            </Button>
          )}
          <IconButton icon={X} label={words.close} onClick={dismiss} />
        </div>
      )}
    </section>
  );
}
