import type { JSX } from 'preact';
import type { Place } from '../../domain/protocol/page';
import type { RecallItem } from '../../domain/recall';
import type { Choices } from '../choices';
import type { Wording } from '../wording';
import { Drawer } from './drawer';
import { Icon, IconButton } from './icon';
import { ItemRow } from './item-row';

interface ChipProps {
  words: Wording;
  place: Place;
  choices: Choices;
  items: RecallItem[];
  onPick(): void;
}

const isOneExcerpt = (items: RecallItem[]): boolean => items.length === 1 && items[0]!.kind === 'excerpt';

/** What will go with the draft. */
export function Chip({ words, place, choices, items, onPick }: ChipProps): JSX.Element {
  const going = items.filter((item) => choices.goes(item));
  const awaiting = items.filter((item) => choices.awaitsAnswer(item));
  const texts = (going.length > 0 ? going : awaiting).map(({ text }) => text);

  let title = words.noneWillGo;
  let action: JSX.Element | undefined;
  if (going.length > 0) {
    title = isOneExcerpt(going) ? words.excerptWillGo : words.willGo(going.length);
    if (awaiting.length > 0) texts.unshift(words.moreAwait(awaiting.length));
    action = <IconButton icon="cross" label={words.leaveAllOut} onClick={() => choices.decide(items, false)} />;
  } else if (awaiting.length > 0) {
    title = isOneExcerpt(awaiting) ? words.pastChatMayHelp : words.mayHelp(awaiting.length);
    if (awaiting.some(({ isFirstCrossing }) => isFirstCrossing)) title = words.sensitiveMayHelp;
    action = (
      <button class="action" onClick={() => choices.decide(awaiting, true)}>
        {words.add}
      </button>
    );
  }

  return (
    <Drawer name="chip" title={title} preview={texts.join(' · ')} action={action}>
      {items.map((item) => {
        const goes = choices.goes(item);
        return (
          <ItemRow
            key={item.id}
            {...{ words, place, item }}
            muted={!goes}
            onRejected={() => choices.decide([item], false)}
          >
            <button
              class={goes ? 'action quiet' : 'action'}
              aria-label={`${goes ? words.leaveOut : words.add}: ${item.text}`}
              onClick={() => choices.decide([item], !goes)}
            >
              {goes ? words.leaveOut : words.add}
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
