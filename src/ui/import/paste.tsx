import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import { CopyButton } from '../components/copy';
import { previewPasted } from './run';
import { importWording } from './wording';

/** Kept outside the component, so the text is still there when the user returns from the preview. */
const pasted = signal('');

export function PasteBox(): JSX.Element {
  const words = importWording.value;
  const [startsOpen] = useState(pasted.peek() !== '');
  return (
    <details class="card" open={startsOpen}>
      <summary>{words.pasteTitle}</summary>
      <div class="stack">
        <p class="faint">{words.pasteLead}</p>
        <blockquote class="small">{words.prompt}</blockquote>
        <div class="cluster">
          <CopyButton label={words.copyPrompt} text={words.prompt} />
        </div>
        <textarea
          class="input"
          rows={6}
          dir="auto"
          aria-label={words.pasteHere}
          placeholder={words.pasteHere}
          value={pasted.value}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
        <div class="cluster">
          <Button variant="primary" disabled={!pasted.value.trim()} onClick={() => previewPasted(pasted.value)}>
            {words.showList}
          </Button>
        </div>
      </div>
    </details>
  );
}
