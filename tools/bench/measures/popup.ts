import { range } from 'es-toolkit';
import { plannedSizes, type Measure } from '../bench';
import { medians } from '../figures';
import { sizeLabel } from '../plan';
import { nth } from '../texts';

const TYPED_LETTERS = 12;
/** Multiples of the golden ratio give scroll positions that are spread evenly and far from each other. */
const GOLDEN_RATIO = 0.618;

export const popup: Measure = async function* ({ rig, ours, plan, texts }) {
  // Each query is one letter longer than the last, as when typing.
  const typed = texts.memories.flatMap((text) =>
    range(Math.min(TYPED_LETTERS, text.length)).map((i) => text.slice(0, i + 1)),
  );
  for (const memories of plannedSizes(plan, 100_000, 100)) {
    const name = sizeLabel(memories);
    await ours.fill({ memories });
    await ours.page.bringToFront();
    const [asleep] = await medians(plan.few, async () => {
      await ours.script.closeFrame();
      await ours.sleep();
      return ours.script.openPopup();
    });
    // The popup does not wait for the claims to load, but this request does.
    await rig.ask('listReview', { offset: 0, limit: 1 });
    const [awake] = await medians(2 * plan.few + 1, () => ours.script.openPopup());
    yield { key: `popupList${name}Ms`, value: awake! };
    yield { key: `popupAsleep${name}Ms`, value: asleep!, detail: 'the same when the background must first wake' };
    // A short list is fetched whole, so scrolling it asks for nothing.
    if (memories > 1000) {
      const [scroll] = await medians(plan.many, (round) => ours.script.scrollPopup(((round + 1) * GOLDEN_RATIO) % 1));
      yield { key: `popupScroll${name}Ms`, value: scroll!, detail: 'a jump to rows that must be fetched' };
      await ours.script.openPopup();
    }
    const [search] = await medians(2 * plan.many, (round) => ours.script.typeInPopup(nth(typed, round)));
    yield { key: `popupSearch${name}Ms`, value: search!, detail: 'for each letter typed' };
    await ours.script.closeFrame();
  }
};
