import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import type { Note, Notes } from '../notes';
import type { Wording } from '../wording';
import { contextLines } from './context-lines';
import { Icon, IconButton } from './icon';
import { useExpiry } from './use-expiry';

const SHOWN_MS = 15_000;
const UNDONE_MS = 3000;

/** Says what was just remembered, or asks whether it may be. Unanswered, that question waits in Review. */
export function LearnedNote({ words, note, notes }: { words: Wording; note: Note; notes: Notes }): JSX.Element {
  const [failed, setFailed] = useState(false);
  const { id, pending, replacedText, contradictedText, place } = note;
  const isUndone = note.undo === 'done';
  const text = [note.text, ...contextLines(words, note), replacedText && words.was(replacedText)]
    .filter(Boolean)
    .join(' · ');
  const fail = (): void => setFailed(true);
  const dismiss = (): void => notes.dismiss(note);
  const saved = pending ? words.pending : replacedText ? words.updated : words.remembered;
  return (
    <div class={isUndone ? 'card undone' : 'card'} ref={useExpiry(isUndone ? UNDONE_MS : SHOWN_MS, dismiss)}>
      {place && contradictedText && !isUndone && (
        <div class="line note">
          <Icon name="info" />
          <span class="preview" dir="auto" title={contradictedText}>
            {words.youWrote(contradictedText)}
          </span>
          <button class="action" onClick={() => ask('updateFromLearned', { place, id }).catch(fail)}>
            {words.updateIt}
          </button>
        </div>
      )}
      <div class="line note">
        <Icon name={pending && !isUndone ? 'info' : 'check'} />
        <strong>{isUndone ? words.undone : failed ? words.failed : saved}</strong>
        <span class="preview" dir="auto" title={text}>
          {text}
        </span>
        {place && pending && !note.undo && (
          <button class="action" onClick={() => ask('approveLearned', { place, id }).catch(fail)}>
            {words.yes}
          </button>
        )}
        {place && !isUndone && (
          <button
            class={pending ? 'action quiet' : 'action'}
            disabled={note.undo === 'asked'}
            onClick={() => notes.undo(note, place).catch(fail)}
          >
            {pending ? words.no : words.undo}
          </button>
        )}
        <IconButton icon="cross" label={words.close} onClick={dismiss} />
      </div>
    </div>
  );
}
