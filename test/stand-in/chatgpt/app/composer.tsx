import type { Editor } from '@tiptap/core';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createEditor, submit, textOf } from '../../app/editor';
import { StopButton } from '../../app/frame';
import { reply } from '../../app/state';
import { words } from '../../app/switches';
import { isNewLayout, switches } from './switches';

const EDITOR_MARKS: Record<string, string> = isNewLayout ? { 'data-composer-markdown': '' } : { id: 'prompt-textarea' };

const oldTestId = (name: string): object => (isNewLayout ? {} : { 'data-testid': name });

export function Composer(): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const [settledText, setSettledText] = useState('');

  useLayoutEffect(() => {
    const created = createEditor({
      element: mount.current!,
      text: '',
      marks: switches.renamed ? {} : EDITOR_MARKS,
      // One Enter causes two events, because the page clicks its own button.
      onEnter: () => form.current!.querySelector<HTMLElement>('.send')?.click() ?? submit(created),
      onChange: (text) => setTimeout(setSettledText, switches.settleMs, text),
    });
    editor.current = created;
    return () => created.destroy();
  }, []);

  function onSubmit(event: Event): void {
    event.preventDefault();
    void submit(editor.current!);
  }

  /** A paragraph break typed by script sends the message. */
  function onInput({ inputType }: InputEvent): void {
    if (inputType === 'insertParagraph' && textOf(editor.current!)) form.current!.requestSubmit();
  }

  return (
    <form ref={form} class="composer" onSubmit={onSubmit} onInput={onInput}>
      <fieldset>
        <div ref={mount} />
        {reply.value && <StopButton {...oldTestId('stop-button')} />}
        {!reply.value && settledText && (
          <button type="submit" class="send" aria-label={words.send} {...oldTestId('send-button')}>
            ↑
          </button>
        )}
      </fieldset>
    </form>
  );
}
