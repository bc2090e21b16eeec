import { memoize, partition } from 'es-toolkit';
import { fullText } from '../domain/claim';
import type { Memory } from '../domain/memory';
import type { View } from '../domain/model';
import { mustBeSeen, type Missed, type RecallItem, type Why, type WhyNot } from '../domain/recall';
import { isShared } from '../domain/scope';
import { termsOf } from '../text/terms';
import { blockTokens } from './block-size';
import { THRESHOLDS, type Gated } from './gate';
import { itemOf, type RecallInput } from './item';
import { afterFeedback, rank } from './rank';

const MOST_MATCHES = 8;
/**
 * What was said of one matter is spread over several quotations. Once one memory shows that a message is about the
 * user's life, they go at this share of the threshold. A typed memory stands alone, and a declined one has had its turn.
 */
const COMPANIONS_SHARE = 0.6;
/** An allergy that is left out can do harm, and one too many costs a line. */
const SAFETY_SHARE = 0.7;
const NEAR_DUPLICATE = 0.8;
/** So many of a view's lines may fail to fit before the block counts as full. */
const MOST_TRIES = 60;

export interface Candidates extends RecallInput {
  /** Corrections and core memories, which go whatever the message says. */
  given: [Memory, Why][];
  gated: (Gated & { why?: Why })[];
  /** What the message asks to see, most telling first. */
  view?: { type: View; memories: Memory[] };
  /** The later words that must go with a memory. Undefined when one of them may not go. */
  laterWords(memory: Memory): Memory[] | undefined;
}

const overlapOf = (a: Set<string>, b: Set<string>): number =>
  [...a].filter((term) => b.has(term)).length / Math.max(a.size, b.size, 1);

function whyOf({ memory, exact, why }: Candidates['gated'][number]): Why {
  if (why) return why;
  if (exact.length > 0) return { type: 'words', words: exact };
  return { type: memory.safety ? 'safety' : 'meaning' };
}

/** Fills a block. Pinned memories have room of their own. */
class Selection {
  readonly items: RecallItem[] = [];
  readonly missed: Missed[] = [];
  private readonly counted: RecallItem[] = [];
  private matches = 0;
  private readonly termsIn = memoize((item: RecallItem) => new Set(termsOf(fullText(item))));

  constructor(private readonly offer: Candidates) {}

  miss(memory: Memory, whyNot: WhyNot): void {
    this.missed.push({ id: memory.lead, text: memory.text, whyNot });
  }

  /** `always` is for what goes whether or not there is room. */
  take(memory: Memory, why: Why, always = false): void {
    const { offer, items } = this;
    const isNew = ({ lead }: Memory): boolean => !items.some(({ id }) => id === lead);
    if (!isNew(memory)) return;
    const later = offer.laterWords(memory);
    // An allergy is better sent outdated than not at all.
    if (!later && !memory.safety) return this.miss(memory, 'outdated');
    const item = itemOf(memory, why, offer);
    const overlap = Math.max(...items.map((other) => overlapOf(this.termsIn(other), this.termsIn(item))));
    // Two allergies may differ in a single word.
    if (always ? overlap === 1 : overlap > NEAR_DUPLICATE) return this.miss(memory, 'repeats-another');

    const laterItems = (later ?? []).map((one) => itemOf(one, { type: 'update' }, offer));
    // It waits for the user's yes, or her glance, if the later word does.
    if (!memory.safety && laterItems.some(({ ask }) => ask)) item.ask = true;
    if (laterItems.some(mustBeSeen)) item.sensitive = true;
    const added = [item, ...laterItems.filter((_, i) => isNew(later![i]!)).map((one) => ({ ...one, core: false }))];
    if (why.type !== 'pinned') {
      const budget = offer.settings.budget * (offer.view ? 2 : 1);
      const isMatch = !item.core && !offer.view;
      const fits = (): boolean => blockTokens([...this.counted, ...added], offer.message) <= budget;
      if (!always && ((isMatch && this.matches >= MOST_MATCHES) || !fits())) return this.miss(memory, 'no-room');
      this.matches += Number(isMatch);
      this.counted.push(...added);
    }
    items.push(...added);
  }
}

/** What goes with a message, and what came close. */
export function choose(offer: Candidates): { items: RecallItem[]; missed: Missed[] } {
  const { message, now, settings, view } = offer;
  const selection = new Selection(offer);
  const threshold = THRESHOLDS[settings.eagerness];
  const isCalledFor = offer.gated.some((one) => afterFeedback(one, now) >= threshold);
  const leastFor = ({ handWritten, declinedAt, safety }: Memory): number => {
    if (declinedAt.length > 0) return threshold;
    return threshold * (isCalledFor && !handWritten ? COMPANIONS_SHARE : safety ? SAFETY_SHARE : 1);
  };
  const [passed, weak] = partition(offer.gated, (one) => afterFeedback(one, now) >= leastFor(one.memory));
  const ranked: Candidates['gated'] = rank(passed, message, now);
  const [shared, own] = partition(ranked, ({ memory }) => isShared(memory.space));
  const whyGiven = new Map(offer.given);

  for (const [memory, why] of offer.given) if (why.type === 'pinned') selection.take(memory, why, true);
  for (const one of own)
    if (one.memory.safety) selection.take(one.memory, whyGiven.get(one.memory) ?? whyOf(one), true);
  for (const [memory, why] of offer.given) selection.take(memory, why);
  for (const memory of view?.memories.slice(0, MOST_TRIES) ?? []) selection.take(memory, { type: view!.type });
  // What others have shared gets the room that the user's own memories leave.
  for (const one of [...own, ...partition(shared, ({ memory }) => memory.safety).flat()])
    selection.take(one.memory, whyOf(one));

  const { items, missed } = selection;
  const nearMisses = weak.filter(({ chance }) => chance >= threshold / 8).toSorted((a, b) => b.chance - a.chance);
  for (const { memory } of nearMisses.slice(0, 3)) selection.miss(memory, 'weak');
  return { items, missed: missed.filter((one) => !items.some(({ id }) => id === one.id)) };
}
