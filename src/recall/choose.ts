import { partition } from 'es-toolkit';
import { estimateTokenCount } from 'tokenx';
import type { Memory } from '../domain/memory';
import type { Missed, RecallItem, Why, WhyNot } from '../domain/recall';
import { isShared } from '../domain/scope';
import { renderBlock } from '../text/block';
import { termsOf } from '../text/terms';
import { THRESHOLDS, type Gated } from './gate';
import { itemOf, type Occasion } from './item';
import { afterFeedback, rank } from './rank';

const MOST_ITEMS = 8;
const SHARE_OF_TOP = 0.6;
const NEAR_DUPLICATE = 0.8;

export interface Offer extends Occasion {
  /** Corrections and core memories, which go whatever the message says. */
  given: [Memory, Why][];
  gated: (Gated & { why?: Why })[];
}

function sharedShare(a: string, b: string): number {
  const [first, second] = [new Set(termsOf(a)), new Set(termsOf(b))];
  return [...first].filter((term) => second.has(term)).length / Math.max(first.size, second.size);
}

function whyOf({ memory, exact, why }: Offer['gated'][number]): Why {
  if (why) return why;
  if (exact.length > 0) return { type: 'words', words: exact };
  return { type: memory.safety ? 'safety' : 'meaning' };
}

/** What goes with a message, and what came close. */
export function choose(offer: Offer): { items: RecallItem[]; missed: Missed[] } {
  const { message, now, settings } = offer;
  const items: RecallItem[] = [];
  const missed: Missed[] = [];
  const miss = (memory: Memory, whyNot: WhyNot): void =>
    void missed.push({ id: memory.lead, text: memory.text, whyNot });
  const take = (memory: Memory, why: Why, always = false): void => {
    const item = itemOf(memory, why, offer);
    if (items.some(({ id }) => id === item.id)) return;
    const overlap = Math.max(...items.map(({ text }) => sharedShare(text, item.text) || 0));
    // Two allergies may differ in a single word.
    if (always ? overlap === 1 : overlap > NEAR_DUPLICATE) return miss(memory, 'repeats-another');
    const fits = always || estimateTokenCount(renderBlock([...items, item], message)) <= settings.budget;
    if (fits && items.length < MOST_ITEMS) items.push(item);
    else miss(memory, 'no-room');
  };

  const threshold = THRESHOLDS[settings.eagerness];
  const passes = (one: Gated): boolean => afterFeedback(one, now) >= threshold;
  const gated = offer.gated.filter(({ memory }) => !offer.given.some(([given]) => given === memory));
  const passed = rank(gated.filter(passes), message, now);
  const takeBest = (ranked: Offer['gated'], rivals: Gated[]): void => {
    const top = Math.max(...rivals.map(({ relevance }) => relevance));
    for (const one of ranked) {
      const why = whyOf(one);
      if (why.type !== 'meaning' || one.relevance >= SHARE_OF_TOP * top) take(one.memory, why);
      else miss(one.memory, 'outranked');
    }
  };
  const [shared, own] = partition(passed, ({ memory }) => isShared(memory.space));
  const [safety, others] = partition(own, ({ memory }) => memory.safety);
  for (const [memory, why] of offer.given)
    if (memory.safety && offer.gated.some((one) => one.memory === memory && passes(one))) take(memory, why, true);
  for (const one of safety) take(one.memory, whyOf(one), true);
  for (const [memory, why] of offer.given) take(memory, why);
  takeBest(others, own);
  // What others have shared gets the room that the user's own memories leave.
  takeBest(partition(shared, ({ memory }) => memory.safety).flat(), passed);
  const weak = gated.filter((one) => !passed.includes(one) && one.chance >= threshold / 8);
  for (const { memory } of weak.toSorted((a, b) => b.chance - a.chance).slice(0, 3)) miss(memory, 'weak');
  return { items, missed };
}
