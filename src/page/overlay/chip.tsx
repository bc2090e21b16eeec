import { partition } from 'es-toolkit';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Place } from '../../domain/protocol/page';
import { isInView, mustBeSeen, type RecallItem } from '../../domain/recall';
import type { Choices } from '../choices';
import type { EnterHint } from '../send/enter-key';
import { Drawer } from './drawer';
import { Icon, IconButton } from './icon';
import { ItemRow } from './item-row';
import type { OverlayWording } from './wording';

interface ChipProps {
  words: OverlayWording;
  place: Place;
  choices: Choices;
  items: RecallItem[];
  enterHint?: EnterHint;
  onPick(): void;
}

const isOneExcerpt = (items: RecallItem[]): boolean => items.length === 1 && items[0]!.kind === 'excerpt';

/** Shows the items that will be sent with the draft. */
export function Chip({ words, place, choices, items, enterHint, onPick }: ChipProps): JSX.Element {
  const included = items.filter((item) => choices.isIncluded(item));
  const awaiting = items.filter((item) => choices.awaitsAnswer(item));
  // The preview has room for only a few items, so the sensitive ones come first.
  const [sensitive, others] = partition(included.length > 0 ? included : awaiting, mustBeSeen);
  const texts = [...sensitive, ...others].map(({ text }) => text);

  useLayoutEffect(() => {
    choices.shown = items;
    return () => void (choices.shown = []);
  });

  let title = words.willSendNone;
  let action: JSX.Element | undefined;
  if (included.length > 0) {
    title = isOneExcerpt(included) ? words.willSendExcerpt : words.willSend(included.length);
    if (sensitive.length > 0) title = words.someSensitive(title, sensitive.length);
    if (enterHint === 'button') title = words.withButton(title);
    if (included.some(isInView)) title = words.asOverview(title);
    if (awaiting.length > 0) texts.splice(sensitive.length, 0, words.moreNeedApproval(awaiting.length));
    if (enterHint === 'modifier') texts.unshift(words.notWithModifier);
    action = <IconButton icon="cross" label={words.leaveAllOut} onClick={() => choices.leaveAllOut(items)} />;
  } else if (awaiting.length > 0) {
    title = isOneExcerpt(awaiting) ? words.pastChatMayHelp : words.mayHelp(awaiting.length);
    if (awaiting.some(({ isNewToSite }) => isNewToSite)) title = words.sensitiveMayHelp;
    action = (
      <button class="action" onClick={() => choices.decide(awaiting, true)}>
        {words.add}
      </button>
    );
  }

  return (
    <Drawer name="chip" title={title} preview={texts.join(' · ')} action={action}>
      {items.map((item) => {
        const isIncluded = choices.isIncluded(item);
        return (
          <ItemRow key={item.id} {...{ words, place, choices, item }} muted={!isIncluded}>
            <button
              class={isIncluded ? 'action quiet' : 'action'}
              disabled={choices.isRejected(item)}
              aria-label={`${isIncluded ? words.leaveOut : words.add}: ${item.text}`}
              onClick={() => choices.decide([item], !isIncluded)}
            >
              {isIncluded ? words.leaveOut : words.add}
            </button>
          </ItemRow>
        );
      })}
      <li>
        <button class="more" onClick={onPick}>
          <Icon name="plus" />
          {words.attach}
        </button>
      </li>
    </Drawer>
  );
}
