import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '../../domain/claim';
import type { Place } from '../../domain/protocol/page';
import type { RecallItem } from '../../domain/recall';
import { ask } from '../../platform/ask';
import type { Choices } from '../choices';
import type { OverlayWording } from './wording';

interface VerdictsProps {
  words: OverlayWording;
  place: Place;
  choices: Choices;
  item: RecallItem;
}

/** The feedback buttons of a row, and then what the feedback did, with Undo. */
export function Verdicts({ words, place, choices, item }: VerdictsProps): JSX.Element {
  const [failed, setFailed] = useState(false);
  const { id } = item;
  const given = choices.feedback.value[id];

  async function giveFeedback(verdict: Verdict): Promise<void> {
    // A send straight after the click must already leave the item out.
    choices.setFeedback(item, { verdict, token: '' });
    const feedback = await ask('feedback', { place, id, verdict }).catch(() => undefined);
    choices.setFeedback(item, feedback);
    setFailed(!feedback);
    if (!feedback && verdict !== 'useful') choices.decide([item], false);
  }

  async function undo(token: string): Promise<void> {
    try {
      await ask('undoFeedback', { place, id, token });
      choices.setFeedback(item, undefined);
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }

  return (
    <p class="verdicts faint" aria-live="polite">
      {given ? (
        <>
          {given.token ? words.thanks[given.verdict] : words.verdicts[given.verdict]}
          <button class="action" disabled={!given.token} onClick={() => undo(given.token)}>
            {words.undo}
          </button>
        </>
      ) : (
        Object.entries(words.verdicts).map(([verdict, label]) => (
          <button onClick={() => giveFeedback(verdict as Verdict)}>{label}</button>
        ))
      )}
      {failed && words.failed}
    </p>
  );
}
