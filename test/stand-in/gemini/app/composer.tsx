import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import Quill from 'quill/core';
import Bold from 'quill/formats/bold';
import { StopButton } from '../../app/frame';
import { reply, send } from '../../app/state';
import { isNarrow, pageSwitches, words } from '../../app/switches';
import type { Switches } from '../switches';
import { Custom } from './element';

Quill.register(Bold);

function formatBold(quill: Quill): void {
  for (const { index, 0: marked, 1: inner } of [...quill.getText().matchAll(/\*\*(.+?)\*\*/g)].toReversed()) {
    quill.deleteText(index, marked.length);
    quill.insertText(index, inner!, { bold: true });
  }
}

export function Composer(): JSX.Element {
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<Quill>(null);
  const [settledText, setSettledText] = useState('');

  async function submit(): Promise<void> {
    const quill = editor.current!;
    const text = quill.getText().trim();
    if (!text || reply.value) return;
    quill.setText('');
    if (!(await send(text))) quill.setText(text);
  }

  useLayoutEffect(() => {
    // If the handler returns true, Quill handles the key.
    const enter = { key: 'Enter', handler: () => isNarrow() || void submit() };
    const quill = new Quill(mount.current!, { formats: ['bold'], modules: { keyboard: { bindings: { enter } } } });
    Object.assign(quill.root, { role: 'textbox', ariaLabel: 'Message' });
    quill.on('text-change', () => setTimeout(setSettledText, pageSwitches.settleMs, quill.getText().trim()));
    if ((pageSwitches as Switches).formats)
      quill.root.addEventListener('input', () => setTimeout(formatBold, 0, quill));
    quill.focus();
    editor.current = quill;
  }, []);

  // Send and Stop have no attribute that the extension knows. Each is the last button while it is shown.
  return (
    <Custom tag={pageSwitches.renamed ? 'input-area-v3' : 'input-area-v2'} class="composer">
      <fieldset>
        <Custom tag="rich-textarea">
          <div ref={mount} />
        </Custom>
        <button aria-label="Microphone">●</button>
        {reply.value && <StopButton />}
        {!reply.value && settledText && (
          <button class="send" aria-label={words.send} onClick={submit}>
            ↑
          </button>
        )}
      </fieldset>
    </Custom>
  );
}
