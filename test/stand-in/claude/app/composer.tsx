import type { Editor } from '@tiptap/core';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createEditor, submit, textOf } from '../../app/editor';
import { StopButton } from '../../app/frame';
import { chat, reply, viewedLeaf } from '../../app/state';
import { words } from '../../app/switches';
import { switches, testId } from './switches';

const MENU_TRIGGER = /(?<=^|\s)[/@]\w*$/;

const draftKey = (): string => `draft:${chat.value?.id ?? 'new'}`;

export function Composer(): JSX.Element {
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const [settledText, setSettledText] = useState(sessionStorage.getItem(draftKey()) ?? '');
  const [menuOpen, setMenuOpen] = useState(false);

  useLayoutEffect(() => {
    const created = createEditor({
      element: mount.current!,
      text: settledText,
      marks: testId('chat-input'),
      strayParagraph: switches.strayParagraph,
      onEnter: () =>
        MENU_TRIGGER.test(textOf(created)) ? created.commands.insertContent('-chosen ') : submit(created),
      onChange(text) {
        sessionStorage.setItem(draftKey(), text);
        setMenuOpen(MENU_TRIGGER.test(text));
        setTimeout(setSettledText, switches.settleMs, text);
      },
    });
    editor.current = created;
    return () => created.destroy();
  }, []);

  return (
    <div class="composer" data-chat-input-container data-cds="ChatComposer">
      {viewedLeaf.value && (
        <button class="latest" {...testId('hub-earlier-version-back')} onClick={() => (viewedLeaf.value = null)}>
          Back to the latest version
        </button>
      )}
      {menuOpen && (
        <div class="menu" role="listbox">
          <div role="option">A suggestion</div>
        </div>
      )}
      <fieldset data-perf-region="composer">
        <div ref={mount} />
        <button
          class="dictate"
          aria-label="Dictate"
          onClick={() => editor.current!.setEditable(!editor.current!.isEditable)}
        >
          ●
        </button>
        {reply.value ? (
          <StopButton {...testId('chat-input-stop')} />
        ) : (
          <button
            class="send"
            {...testId('chat-input-send')}
            aria-label={words.send}
            disabled={!settledText || !!viewedLeaf.value}
            onClick={() => submit(editor.current!)}
          >
            ↑
          </button>
        )}
      </fieldset>
    </div>
  );
}
