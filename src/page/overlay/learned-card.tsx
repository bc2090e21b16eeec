import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import type { LearnedNotice, LearnedNotices } from '../learned-notices';
import type { Wording } from '../wording';
import { contextLines } from './context-lines';
import { Icon, IconButton } from './icon';
import { useExpiry } from './use-expiry';

const SHOWN_MS = 15_000;
const UNDONE_MS = 3000;

/** Says what was just remembered, or asks whether it may be. An unanswered question stays in Review. */
export function LearnedCard({
  words,
  notice,
  learnedNotices,
}: {
  words: Wording;
  notice: LearnedNotice;
  learnedNotices: LearnedNotices;
}): JSX.Element {
  const [failed, setFailed] = useState(false);
  const { id, pending, replacedText, contradictedText, place } = notice;
  const isUndone = notice.undo === 'done';
  const text = [notice.text, ...contextLines(words, notice), replacedText && words.was(replacedText)]
    .filter(Boolean)
    .join(' · ');
  const fail = (): void => setFailed(true);
  const dismiss = (): void => learnedNotices.dismiss(notice);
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
            {words.updateMemory}
          </button>
        </div>
      )}
      <div class="line note">
        <Icon name={pending && !isUndone ? 'info' : 'check'} />
        <strong>{isUndone ? words.undone : failed ? words.failed : saved}</strong>
        <span class="preview" dir="auto" title={text}>
          {text}
        </span>
        {place && pending && !notice.undo && (
          <button class="action" onClick={() => ask('approveLearned', { place, id }).catch(fail)}>
            {words.yes}
          </button>
        )}
        {place && !isUndone && (
          <button
            class={pending ? 'action quiet' : 'action'}
            disabled={notice.undo === 'asked'}
            onClick={() => learnedNotices.undo(notice, place).catch(fail)}
          >
            {pending ? words.no : words.undo}
          </button>
        )}
        <IconButton icon="cross" label={words.close} onClick={dismiss} />
      </div>
    </div>
  );
}
