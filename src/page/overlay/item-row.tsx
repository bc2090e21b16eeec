import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '../../domain/claim';
import type { Place } from '../../domain/protocol/page';
import { isQuoted, type RecallItem } from '../../domain/recall';
import { ask } from '../../platform/ask';
import { siteCalled } from '../../sites/catalogue';
import type { Wording } from '../wording';

interface ItemRowProps {
  words: Wording;
  place: Place;
  item: RecallItem;
  muted?: boolean;
  /** Otherwise the feedback buttons come with "Why this?". */
  invitesFeedback?: boolean;
  /** The user's feedback says that it should not go. */
  onRejected(): void;
  children?: ComponentChildren;
}

export function ItemRow({
  words,
  place,
  item,
  muted,
  invitesFeedback,
  onRejected,
  children,
}: ItemRowProps): JSX.Element {
  const [explained, setExplained] = useState(false);
  const [outcome, setOutcome] = useState<Verdict | 'failed'>();
  const { id, kind, text, date, unsure, why, learnedOn = '', isFirstCrossing } = item;
  const source = siteCalled(learnedOn);

  async function judge(verdict: Verdict): Promise<void> {
    if (verdict !== 'useful') onRejected();
    setOutcome(verdict);
    await ask('feedback', { place, id, verdict }).catch(() => setOutcome('failed'));
  }

  return (
    <li class={muted ? 'item muted' : 'item'}>
      <div>
        <p class="text" dir="auto">
          {text}
        </p>
        <p class="faint">
          {[
            words.kinds[kind],
            item.shared && words.shared,
            unsure && words.unsure,
            date,
            source && words.learnedOn(source.name),
          ]
            .filter(Boolean)
            .join(' · ')}
          {' · '}
          <button class="link" aria-expanded={explained} onClick={() => setExplained(!explained)}>
            {words.whyThis}
          </button>
        </p>
        {isFirstCrossing && <p class="why">{words.firstCrossing}</p>}
        {explained && <p class="why">{why.type === 'words' ? words.sharedWords(why.words) : words.why[why.type]}</p>}
        <p class="verdicts faint" aria-live="polite" hidden={isQuoted(kind) || (!explained && !invitesFeedback)}>
          {outcome && outcome !== 'failed'
            ? words.thanks[outcome]
            : Object.entries(words.verdicts).map(([verdict, label]) => (
                <button onClick={() => judge(verdict as Verdict)}>{label}</button>
              ))}
          {outcome === 'failed' && words.failed}
        </p>
      </div>
      {children}
    </li>
  );
}
