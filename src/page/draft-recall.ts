import { signal } from '@preact/signals';
import { partition, unionBy } from 'es-toolkit';
import { mustBeSeen, type RecallResult, type RecallItem } from '../domain/recall';
import { ask } from '../platform/ask';
import type { Selection } from './send/held-send';
import type { Visit } from './visit';

const TYPING_PAUSE_MS = 120;
/** The chip is updated this often even if the user types without a pause. */
const LONGEST_TYPING_MS = 400;
const PREFETCH_TIMEOUT_MS = 20_000;

const idOf = ({ id }: RecallItem): string => id;

/** The recall results for the draft of one visit. They are prefetched while the user types. */
export class DraftRecall {
  /** The latest answer, which stays on the chip until the next arrives. */
  readonly recalled = signal<RecallItem[]>([]);
  /** Excerpts from a past chat that the draft refers to. A send never waits for them. */
  readonly excerpts = signal<RecallItem[]>([]);
  #draft = '';
  #answer?: { draft: string; items: RecallItem[] };
  /** Goes up with each change that makes earlier answers invalid. */
  #revision = 0;
  #recalledRevision = 0;
  #prefetching = false;
  #timer?: ReturnType<typeof setTimeout>;
  #scheduledAt?: number;

  constructor(private readonly visit: Visit) {}

  setDraft(draft: string): void {
    if (draft === this.#draft) return;
    this.#draft = draft;
    if (draft) return this.#schedule();
    this.#revision++;
    this.recalled.value = this.excerpts.value = [];
    this.visit.choices.resetForNewDraft();
  }

  /** Call this when memories, settings or the chat have changed. */
  invalidate(): void {
    this.#revision++;
    this.#answer = undefined;
    if (!this.#isOn) this.recalled.value = this.excerpts.value = [];
    this.#schedule();
    void this.#recheckAttached();
  }

  /** The results for this draft, or undefined if the engine has to be asked first. */
  cached(draft: string): RecallItem[] | undefined {
    const { isUndecided, choices } = this.visit;
    if (isUndecided) return undefined;
    if (!this.#isOn) return [];
    if (!choices.isChanged && !this.#asksFirst) return this.#answer?.draft === draft ? this.#answer.items : undefined;
    // Only items on the chip can be sent, so a newer answer would add nothing.
    const recalled = this.recalled.value;
    return this.#isUpToDate || !recalled.some((item) => choices.isIncluded(item)) ? recalled : undefined;
  }

  async fetch(draft: string, patienceMs: number): Promise<RecallResult | undefined> {
    const items = this.cached(draft);
    return items ? { items, partial: false } : this.#recall(draft, patienceMs);
  }

  /** The items to send, given what the chip showed. If recall is late, the results for the previous draft are used. */
  select(recalled: RecallItem[], shown: RecallItem[], isLate: boolean): Selection {
    const { choices, recallPlace } = this.visit;
    const previous = isLate && this.#isUpToDate ? this.recalled.value : [];
    const offered = recallPlace.value ? choices.offered(unionBy(previous, recalled, idOf)) : [];
    const seen = new Set([...shown, ...choices.attached.value].map(idOf));
    const [items, unseen] = partition(
      offered.filter((item) => choices.isIncluded(item)),
      (item) => seen.has(item.id) || !(choices.isChanged || mustBeSeen(item)),
    );
    return { items, skipReason: unseen.length > 0 && !choices.isChanged ? 'unseen' : undefined };
  }

  get #isUpToDate(): boolean {
    return this.#recalledRevision === this.#revision;
  }

  get #isOn(): boolean {
    return !!this.visit.recallPlace.value && this.visit.state.value?.mode !== 'off';
  }

  get #asksFirst(): boolean {
    return this.visit.state.value?.mode === 'ask';
  }

  #schedule(): void {
    const overdueIn = (this.#scheduledAt ??= Date.now()) + LONGEST_TYPING_MS - Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#prefetch(), Math.min(TYPING_PAUSE_MS, overdueIn));
  }

  /** One at a time, so that requests do not pile up when the model is slow. */
  async #prefetch(): Promise<void> {
    const draft = this.#draft;
    const revision = this.#revision;
    this.#scheduledAt = undefined;
    if (!draft || !this.#isOn || this.#prefetching) return;
    this.#prefetching = true;
    const answer = this.#answer?.draft === draft ? this.#answer : await this.#recall(draft, PREFETCH_TIMEOUT_MS);
    this.#prefetching = false;
    if (revision !== this.#revision) return this.#prefetch();
    this.#show(answer?.items ?? []);
    if (draft === this.#draft) await this.#fetchExcerpts(draft);
    else this.#schedule();
  }

  /** Rows keep their order, and a rejected one stays with its Undo, so that nothing moves under the pointer. */
  #show(items: RecallItem[]): void {
    const staying = this.recalled.value.flatMap(
      (row) => items.find(({ id }) => id === row.id) ?? (this.visit.choices.isRejected(row) ? row : []),
    );
    this.recalled.value = unionBy(staying, items, idOf);
    this.#recalledRevision = this.#revision;
  }

  async #fetchExcerpts(draft: string): Promise<void> {
    const { recallPlace, choices } = this.visit;
    const place = recallPlace.value;
    const found = place ? await ask('offerExcerpt', { place, draft }).catch(() => []) : [];
    if (draft === this.#draft) this.excerpts.value = found.filter(({ id }) => !choices.sentSinceCapture.has(id));
  }

  async #recall(draft: string, patienceMs: number): Promise<RecallResult | undefined> {
    const revision = this.#revision;
    const place = this.visit.recallPlace.value;
    const { sentSinceCapture } = this.visit.choices;
    // A capture during the wait clears that set, but the answer may be from before the capture.
    const sentBefore = new Set(sentSinceCapture);
    const recalled = place && (await ask('recall', { place, draft, patienceMs }).catch(() => undefined));
    if (!recalled) return undefined;
    const items = recalled.items
      .filter(({ id }) => !sentBefore.has(id) && !sentSinceCapture.has(id))
      .map((item) => ({ ...item, ask: item.ask || this.#asksFirst }));
    if (!recalled.partial && revision === this.#revision) this.#answer = { draft, items };
    return { ...recalled, items };
  }

  /** A memory attached by hand may since have been edited or forgotten. */
  async #recheckAttached(): Promise<void> {
    const { choices } = this.visit;
    const { attached } = choices;
    const place = this.visit.recallPlace.value;
    if (!place) return;
    for (const item of attached.value.filter((one) => !choices.isRejected(one))) {
      const request = item.kind === 'excerpt' ? 'pickExcerpts' : 'pick';
      const found = await ask(request, { place, query: item.text.slice(0, 500) }).catch(() => []);
      if (!found.some(({ id }) => id === item.id)) attached.value = attached.value.filter((one) => one !== item);
    }
  }
}
