import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Note, Notes } from '../notes';
import type { Wording } from '../wording';
import { Icon, IconButton } from './icon';
import { useExpiry } from './use-expiry';

const SHOWN_MS = 15_000;
const UNDONE_MS = 3000;

/** Says what was just remembered. */
export function LearnedNote({ words, note, notes }: { words: Wording; note: Note; notes: Notes }): JSX.Element {
  const [failed, setFailed] = useState(false);
  const { text, pending, replacedText, place, isUndone } = note;
  const dismiss = (): void => notes.dismiss(note);
  const saved = pending ? words.pending : replacedText ? words.updated : words.remembered;
  return (
    <div class={`card line note ${isUndone ? 'undone' : ''}`} ref={useExpiry(isUndone ? UNDONE_MS : SHOWN_MS, dismiss)}>
      <Icon name="check" />
      <strong>{isUndone ? words.undone : failed ? words.failed : saved}</strong>
      <span class="preview" dir="auto" title={text}>
        {text}
        {replacedText && ` · ${words.was(replacedText)}`}
      </span>
      {place && !isUndone && (
        <button class="action" onClick={() => notes.undo(note, place).catch(() => setFailed(true))}>
          {words.undo}
        </button>
      )}
      <IconButton icon="cross" label={words.close} onClick={dismiss} />
    </div>
  );
}
