import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Place } from '../../domain/protocol/page';
import { isQuoted, type RecallItem } from '../../domain/recall';
import { siteById } from '../../sites/catalogue';
import type { Choices } from '../choices';
import { contextLines } from './context-lines';
import { Verdicts } from './verdicts';
import type { OverlayWording } from './wording';

const topOf = (element: Element): number => element.getBoundingClientRect().top;

interface ItemRowProps {
  words: OverlayWording;
  place: Place;
  choices: Choices;
  item: RecallItem;
  muted?: boolean;
  /** Shows the feedback buttons at once. Otherwise they appear after "Why this?" is clicked. */
  invitesFeedback?: boolean;
  children?: ComponentChildren;
}

/**
 * The drawer grows upwards, so the explanation opens above the "Why this?" link, and the link stays under the pointer.
 * If it would be out of sight there, it opens below, and the drawer keeps its height.
 */
export function ItemRow({ words, place, choices, item, muted, invitesFeedback, children }: ItemRowProps): JSX.Element {
  const [explained, setExplained] = useState<'above' | 'below'>();
  const link = useRef<HTMLButtonElement>(null);
  const explanation = useRef<HTMLParagraphElement>(null);
  const before = useRef<{ linkTop: number; listHeight: number }>(undefined);
  const { kind, text, date, unsure, why, learnedOn = '', isNewToSite } = item;
  const source = siteById(learnedOn);
  const takesFeedback = !isQuoted(kind) && (explained || invitesFeedback || choices.feedback.value[item.id]);

  const list = (): HTMLElement => link.current!.closest('ul')!;

  function toggle(): void {
    before.current = { linkTop: topOf(link.current!), listHeight: list().getBoundingClientRect().height };
    setExplained(explained ? undefined : 'above');
  }
  useLayoutEffect(() => {
    if (!before.current) return;
    if (explained === 'below') list().style.maxHeight = `${before.current.listHeight}px`;
    // A list at its full height scrolls instead of growing.
    list().scrollTop += topOf(link.current!) - before.current.linkTop;
    if (explained === 'above' && topOf(explanation.current!) < topOf(list())) setExplained('below');
  }, [explained]);

  const labels = [
    item.mention ? words.mention : words.kinds[kind],
    item.sensitive && words.sensitive,
    item.shared && words.shared,
    unsure && words.unsure,
    date,
    source && words.learnedOn(source.name),
  ];
  return (
    <li class={muted ? 'item muted' : 'item'}>
      <div class={explained}>
        <p class="text" dir="auto">
          {text}
        </p>
        {contextLines(words, item).map((line) => (
          <p class="text faint" dir="auto">
            {line}
          </p>
        ))}
        {isNewToSite && <p class="why">{words.newToThisSite}</p>}
        {explained && (
          <p ref={explanation} class="why explanation">
            {why.type === 'words' ? words.sharedWords(why.words) : words.why[why.type]}
          </p>
        )}
        {takesFeedback && <Verdicts {...{ words, place, choices, item }} />}
        <p class="faint">
          {labels.filter(Boolean).join(' · ')}
          {' · '}
          <button ref={link} class="link" aria-expanded={!!explained} onClick={toggle}>
            {words.whyThis}
          </button>
        </p>
      </div>
      {children}
    </li>
  );
}
