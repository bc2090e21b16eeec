import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Place } from '../../domain/protocol/page';
import { ask } from '../../platform/ask';
import type { Note } from '../notes';
import type { Wording } from '../wording';
import { Icon, IconButton } from './icon';

const SHOWN_MS = 15_000;
const UNDONE_MS = 3000;

/** Says what was just remembered. It waits while it is pointed at, and for a hidden tab to be seen. */
export function LearnedNote({ words, note, onDone }: { words: Wording; note: Note; onDone(): void }): JSX.Element {
  const [status, setStatus] = useState<'saved' | 'undone' | 'failed'>('saved');
  const [attended, setAttended] = useState(false);
  const { id, text, pending, replacedText, place } = note;

  useEffect(() => {
    if (attended && status !== 'undone') return undefined;
    const timer = setInterval(() => document.hidden || onDone(), status === 'undone' ? UNDONE_MS : SHOWN_MS);
    return () => clearInterval(timer);
  }, [attended, status]);

  const undo = (from: Place): Promise<void> =>
    ask('undoLearned', { place: from, id }).then(
      () => setStatus('undone'),
      () => setStatus('failed'),
    );

  const saved = pending ? words.pending : replacedText ? words.updated : words.remembered;
  const attend = (): void => setAttended(true);
  const release = (): void => setAttended(false);
  return (
    <div
      class={`card line note ${status}`}
      onPointerEnter={attend}
      onPointerLeave={release}
      onFocusIn={attend}
      onFocusOut={release}
    >
      <Icon name="check" />
      <strong>{{ saved, undone: words.undone, failed: words.failed }[status]}</strong>
      <span class="preview" dir="auto" title={text}>
        {text}
        {replacedText && ` · ${words.was(replacedText)}`}
      </span>
      {place && status !== 'undone' && (
        <button class="action" onClick={() => undo(place)}>
          {words.undo}
        </button>
      )}
      <IconButton icon="cross" label={words.close} onClick={onDone} />
    </div>
  );
}
