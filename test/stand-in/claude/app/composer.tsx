import type { Editor } from '@tiptap/core';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asDocument, createEditor, textOf } from './editor';
import { chat, reply, send, viewedLeaf } from './state';
import { testId, words } from './switches';

const ENABLE_MS = 30;
const MENU_TRIGGER = /(?<=^|\s)[/@]\w*$/;

const draftKey = (): string => `draft:${chat.value?.id ?? 'new'}`;

export function Composer(): JSX.Element {
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const [settledText, setSettledText] = useState(sessionStorage.getItem(draftKey()) ?? '');
  const [menuOpen, setMenuOpen] = useState(false);

  async function submit(): Promise<void> {
    const text = textOf(editor.current!);
    if (!text || reply.value || viewedLeaf.value) return;
    editor.current!.commands.clearContent();
    if (!(await send(text))) editor.current!.commands.setContent(asDocument(text));
  }

  useLayoutEffect(() => {
    const created = createEditor({
      element: mount.current!,
      text: settledText,
      onEnter: () => (MENU_TRIGGER.test(textOf(created)) ? created.commands.insertContent('-chosen ') : submit()),
      onChange(text) {
        sessionStorage.setItem(draftKey(), text);
        setMenuOpen(MENU_TRIGGER.test(text));
        setTimeout(setSettledText, ENABLE_MS, text);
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
        {reply.value ? (
          <button
            key="stop"
            class="stop"
            {...testId('chat-input-stop')}
            aria-label={words.stop}
            onClick={() => reply.value?.abort()}
          >
            ■
          </button>
        ) : (
          <button
            key="send"
            class="send"
            {...testId('chat-input-send')}
            aria-label={words.send}
            disabled={!settledText || !!viewedLeaf.value}
            onClick={submit}
          >
            ↑
          </button>
        )}
      </fieldset>
    </div>
  );
}
