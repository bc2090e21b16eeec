import { range } from 'es-toolkit';
import { within, type Measure } from '../bench';
import { medians } from '../figures';
import { nameOf } from '../plan';
import { nth } from '../texts';

const TYPED_LETTERS = 12;
/** Its multiples are spread evenly, and each is far from the last. */
const GOLDEN = 0.618;

export const popup: Measure = async function* ({ ours, plan, texts }) {
  // Each is one letter more than the last, as when typing.
  const typed = texts.memories.flatMap((text) =>
    range(Math.min(TYPED_LETTERS, text.length)).map((i) => text.slice(0, i + 1)),
  );
  for (const memories of within(plan, 100, 100_000)) {
    const name = nameOf(memories);
    await ours.holding({ memories });
    await ours.page.bringToFront();
    const [asleep] = await medians(plan.few, async () => {
      await ours.does.closePopup();
      await ours.sleep();
      return ours.does.openPopup();
    });
    const [awake] = await medians(2 * plan.few + 1, () => ours.does.openPopup());
    yield { key: `popupList${name}Ms`, value: awake! };
    yield { key: `popupAsleep${name}Ms`, value: asleep!, detail: 'the same when the background must first wake' };
    // A short list is fetched whole, so scrolling it asks for nothing.
    if (memories > 1000) {
      const [scroll] = await medians(plan.many, (round) => ours.does.scrollPopup(((round + 1) * GOLDEN) % 1));
      yield { key: `popupScroll${name}Ms`, value: scroll!, detail: 'a jump to rows that must be fetched' };
      await ours.does.openPopup();
    }
    const [search] = await medians(2 * plan.many, (round) => ours.does.typeInPopup(nth(typed, round)));
    yield { key: `popupSearch${name}Ms`, value: search!, detail: 'for each letter typed' };
    await ours.does.closePopup();
  }
};
