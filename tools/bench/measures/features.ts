import type { View } from '../../../src/domain/model';
import { plannedSizes, type Measure } from '../bench';
import { medians } from '../figures';
import { sizeLabel } from '../plan';
import { NEW_CHAT } from '../sides';

const VIEW_DRAFTS: [View, string][] = [
  ['profile', 'What do you know about me?'],
  ['subject', 'Where did we leave off with my move to a new flat?'],
  ['period', 'What did I work on last month?'],
];

const LIBRARY_PAGES = [
  { key: 'aboutYou', page: 'about', content: '.about-card' },
  { key: 'mentionsList', page: 'mentions', content: '.line' },
];

/** The three views from draft to block, and two pages of the library from opening to their first content. */
export const features: Measure = async function* ({ ours, plan }) {
  for (const memories of plannedSizes(plan, 1000, 100_000)) {
    const size = sizeLabel(memories);
    await ours.fill({ memories });
    for (const [view, draft] of VIEW_DRAFTS) {
      const [ms] = await medians(plan.few, () => ours.script.recall(NEW_CHAT, draft, view));
      yield { key: `${view}View${size}Ms`, value: ms! };
    }
    await ours.page.bringToFront();
    for (const { key, page, content } of LIBRARY_PAGES) {
      const [ms] = await medians(plan.few, () => ours.script.openLibrary(page, content));
      yield { key: `${key}${size}Ms`, value: ms! };
    }
    await ours.script.closeFrame();
  }
};
