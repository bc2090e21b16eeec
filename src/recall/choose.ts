import { memoize, partition } from 'es-toolkit';
import { fullText } from '../domain/claim';
import type { Memory } from '../domain/memory';
import type { View } from '../domain/model';
import { mustBeSeen, type MissedMemory, type RecallItem, type RecallReason, type MissReason } from '../domain/recall';
import { isShared } from '../domain/scope';
import { termsOf } from '../text/terms';
import { createBlockSizer } from './block-size';
import { THRESHOLDS, type Gated } from './gate';
import { itemOf, type RecallInput } from './item';
import { afterFeedback, rank } from './rank';

const MAX_MATCHES = 8;
/**
 * One subject is often spread over several quotations. Once one memory passes the threshold, the others need only this
 * share of it. That does not apply to typed memories, or to those that the user has declined.
 */
const RELATED_SHARE = 0.675;
/** Leaving out an allergy can do harm, while sending one needlessly costs only a line. */
const SAFETY_SHARE = 0.675;
/** For a safety fact, a better match lowers its chance, though it matters just as much. */
const RELATED_SAFETY_SHARE = 0.575;
/** A safety fact with a lower chance is still sent, but takes no room from better matches. */
const LIKELY = 0.5;
const NEAR_DUPLICATE = 0.8;
/** Only so many of a view's memories are tried. */
const MAX_TRIES = 60;

export interface Candidates extends RecallInput {
  /** Corrections and core memories, which are sent whatever the message says. */
  given: [Memory, RecallReason][];
  gated: (Gated & { why?: RecallReason })[];
  /** What the message asks to see, most important first. */
  view?: { type: View; memories: Memory[] };
  /** The later memories that must go with a memory. Undefined if any of them may not be sent. */
  amendmentsOf(memory: Memory): Memory[] | undefined;
}

const overlapOf = (a: Set<string>, b: Set<string>): number =>
  [...a].filter((term) => b.has(term)).length / Math.max(a.size, b.size, 1);

function whyOf({ memory, exact, why }: Candidates['gated'][number]): RecallReason {
  if (why) return why;
  if (exact.length > 0) return { type: 'words', words: exact };
  return { type: memory.safety ? 'safety' : 'meaning' };
}

/** Fills a block. Pinned memories do not count towards the budget. */
class BlockBuilder {
  readonly items: RecallItem[] = [];
  readonly missed: MissedMemory[] = [];
  private readonly counted: RecallItem[] = [];
  private matches = 0;
  private readonly termsIn = memoize((item: RecallItem) => new Set(termsOf(fullText(item))));
  private readonly tokensOf: (items: RecallItem[]) => number;

  constructor(private readonly input: Candidates) {
    this.tokensOf = createBlockSizer(input.message);
  }

  miss(memory: Memory, whyNot: MissReason): void {
    this.missed.push({ id: memory.lead, text: memory.text, whyNot });
  }

  /** With `always`, the memory is added even if it exceeds the budget. */
  take(memory: Memory, why: RecallReason, always = false): void {
    const { input, items } = this;
    const isNew = ({ lead }: Memory): boolean => !items.some(({ id }) => id === lead);
    if (!isNew(memory)) return;
    const later = input.amendmentsOf(memory);
    // It is safer to send an outdated allergy than to leave it out.
    if (!later && !memory.safety) return this.miss(memory, 'outdated');
    const item = itemOf(memory, why, input);
    const overlap = Math.max(...items.map((other) => overlapOf(this.termsIn(other), this.termsIn(item))));
    // Two allergies may differ in a single word.
    if (always ? overlap === 1 : overlap > NEAR_DUPLICATE) return this.miss(memory, 'repeats-another');

    const laterItems = (later ?? []).map((one) => itemOf(one, { type: 'update' }, input));
    // If an amending memory needs consent or must be shown first, so does the memory itself.
    if (!memory.safety && laterItems.some(({ ask }) => ask)) item.ask = true;
    if (laterItems.some(mustBeSeen)) item.sensitive = true;
    const added = [item, ...laterItems.filter((_, i) => isNew(later![i]!)).map((one) => ({ ...one, core: false }))];
    if (why.type !== 'pinned') {
      const budget = input.settings.budget * (input.view ? 2 : 1);
      const isMatch = !item.core && !input.view;
      const fits = (): boolean => this.tokensOf([...this.counted, ...added]) <= budget;
      if (!always && ((isMatch && this.matches >= MAX_MATCHES) || !fits())) return this.miss(memory, 'no-room');
      this.matches += Number(isMatch);
      this.counted.push(...added);
    }
    items.push(...added);
  }
}

/** What goes with a message, and what was almost included. */
export function choose(input: Candidates): { items: RecallItem[]; missed: MissedMemory[] } {
  const { message, now, settings, view } = input;
  const block = new BlockBuilder(input);
  const threshold = THRESHOLDS[settings.eagerness];
  const hasStrongMatch = input.gated.some((one) => afterFeedback(one, now) >= threshold);
  const thresholdFor = ({ handWritten, declinedAt, safety }: Memory): number => {
    if (declinedAt.length > 0) return threshold;
    if (hasStrongMatch && !handWritten) return threshold * (safety ? RELATED_SAFETY_SHARE : RELATED_SHARE);
    return threshold * (safety ? SAFETY_SHARE : 1);
  };
  const [passed, weak] = partition(input.gated, (one) => afterFeedback(one, now) >= thresholdFor(one.memory));
  const ranked: Candidates['gated'] = rank(passed, message, now);
  const [shared, own] = partition(ranked, ({ memory }) => isShared(memory.space));
  const whyGiven = new Map(input.given);

  for (const [memory, why] of input.given) if (why.type === 'pinned') block.take(memory, why, true);
  for (const one of own)
    if (one.memory.safety && one.chance >= LIKELY) block.take(one.memory, whyGiven.get(one.memory) ?? whyOf(one), true);
  for (const [memory, why] of input.given) block.take(memory, why);
  for (const memory of view?.memories.slice(0, MAX_TRIES) ?? []) block.take(memory, { type: view!.type });
  for (const one of own) block.take(one.memory, whyOf(one), one.memory.safety);
  // Shared memories get the budget that the user's own memories leave.
  for (const one of partition(shared, ({ memory }) => memory.safety).flat()) block.take(one.memory, whyOf(one));

  const { items, missed } = block;
  const nearMisses = weak.filter(({ chance }) => chance >= threshold / 8).toSorted((a, b) => b.chance - a.chance);
  for (const { memory } of nearMisses.slice(0, 3)) block.miss(memory, 'weak');
  return { items, missed: missed.filter((one) => !items.some(({ id }) => id === one.id)) };
}
