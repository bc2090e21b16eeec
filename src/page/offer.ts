import { signal } from '@preact/signals';
import type { RecallItem } from '../domain/recall';
import { ask } from '../platform/ask';
import { pointingBack } from '../text/pointing-back';
import type { Visit } from './visit';

const TYPING_PAUSE_MS = 120;
const PREFETCH_PATIENCE_MS = 20_000;

/** What recall offers for the draft of one visit, fetched while the user types. */
export class Offer {
  /** The latest answer, which stays on the chip until the next arrives. */
  readonly recalled = signal<RecallItem[]>([]);
  /** From a past chat that the draft points back to. No send waits for it. */
  readonly excerpts = signal<RecallItem[]>([]);
  private draft = '';
  private answer?: { draft: string; items: RecallItem[] };
  private revision = 0;
  private prefetching = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly visit: Visit) {}

  follow(draft: string): void {
    if (draft === this.draft) return;
    this.draft = draft;
    if (!draft) this.recalled.value = this.excerpts.value = [];
    this.schedule();
  }

  /** Memories, settings or the chat have changed, so no earlier answer may be sent. */
  invalidate(): void {
    this.revision++;
    this.answer = undefined;
    if (!this.isOn) this.recalled.value = this.excerpts.value = [];
    this.schedule();
    void this.recheckAttached();
  }

  /** The items that go with this draft, or undefined when recall would have to be asked first. */
  known(draft: string): RecallItem[] | undefined {
    if (this.visit.undecided) return undefined;
    // When the user is asked first, only what is on the chip can have been agreed to.
    if (!this.isOn || this.answer?.draft === draft) return this.going(this.isOn ? this.answer!.items : []);
    const nothingAgreed = this.asksFirst && !this.recalled.value.some((item) => this.visit.choices.goes(item));
    return nothingAgreed ? this.going([]) : undefined;
  }

  /** The items that go with this draft. Should recall fail, only those attached by hand. */
  async fetch(draft: string, patienceMs: number): Promise<RecallItem[]> {
    return this.known(draft) ?? this.going((await this.recall(draft, patienceMs)) ?? []);
  }

  going(recalled: RecallItem[]): RecallItem[] {
    const { choices, destination } = this.visit;
    return destination.value ? choices.offered(recalled).filter((item) => choices.goes(item)) : [];
  }

  private get isOn(): boolean {
    return !!this.visit.destination.value && this.visit.state.value?.mode !== 'off';
  }

  private get asksFirst(): boolean {
    return this.visit.state.value?.mode === 'ask';
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.prefetch(), TYPING_PAUSE_MS);
  }

  /** One at a time, so that a slow model does not fall ever further behind the typing. */
  private async prefetch(): Promise<void> {
    const { draft, revision } = this;
    if (!draft || !this.isOn || this.prefetching) return;
    this.prefetching = true;
    const items = this.answer?.draft === draft ? this.answer.items : await this.recall(draft, PREFETCH_PATIENCE_MS);
    this.prefetching = false;
    if (draft !== this.draft || revision !== this.revision) return this.prefetch();
    this.recalled.value = items ?? [];
    await this.lookBack(draft);
  }

  private async lookBack(draft: string): Promise<void> {
    const { destination, choices } = this.visit;
    const place = pointingBack(draft) && destination.value;
    const found = place ? await ask('offerExcerpt', { place, draft }).catch(() => []) : [];
    if (draft === this.draft) this.excerpts.value = found.filter(({ id }) => !choices.sentSinceCapture.has(id));
  }

  private async recall(draft: string, patienceMs: number): Promise<RecallItem[] | undefined> {
    const { revision } = this;
    const place = this.visit.destination.value;
    const recalled = place && (await ask('recall', { place, draft, patienceMs }).catch(() => undefined));
    if (!recalled) return undefined;
    const items = recalled.items
      .filter(({ id }) => !this.visit.choices.sentSinceCapture.has(id))
      .map((item) => ({ ...item, ask: item.ask || this.asksFirst }));
    if (!recalled.partial && revision === this.revision) this.answer = { draft, items };
    return items;
  }

  /** A memory attached by hand may since have been edited or forgotten. */
  private async recheckAttached(): Promise<void> {
    const { attached } = this.visit.choices;
    const place = this.visit.destination.value;
    if (!place) return;
    for (const item of attached.value) {
      const request = item.kind === 'excerpt' ? 'pickExcerpts' : 'pick';
      const found = await ask(request, { place, query: item.text.slice(0, 500) }).catch(() => []);
      if (!found.some(({ id }) => id === item.id)) attached.value = attached.value.filter((one) => one !== item);
    }
  }
}
