import type { JSX } from 'preact';
import type { Place } from '../../domain/protocol/page';
import type { Choices } from '../choices';
import { Drawer } from './drawer';
import { IconButton } from './icon';
import { ItemRow } from './item-row';
import type { OverlayWording } from './wording';

/** Shows what was sent with the last message. It does not expire, because only the reply shows whether a memory helped. */
export function Receipt({
  words,
  place,
  choices,
}: {
  words: OverlayWording;
  place: Place;
  choices: Choices;
}): JSX.Element {
  const items = choices.receipt.value;
  return (
    <Drawer
      name="receipt"
      title={words.sent(items.length)}
      preview=""
      action={<IconButton icon="cross" label={words.close} onClick={() => (choices.receipt.value = [])} />}
    >
      {items.map((item) => (
        <ItemRow key={item.id} {...{ words, place, choices, item }} invitesFeedback />
      ))}
    </Drawer>
  );
}
