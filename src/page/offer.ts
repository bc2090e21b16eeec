import { signal } from '@preact/signals';
import { partition, unionBy } from 'es-toolkit';
import { mustBeSeen, type Recalled, type RecallItem } from '../domain/recall';
import { ask } from '../platform/ask';
import type { Selection } from './send/held-send';
import type { Visit } from './visit';

const TYPING_PAUSE_MS = 120;
/** Without a pause, the chip is still brought up to date this often. */
const LONGEST_TYPING_MS = 400;
const PREFETCH_PATIENCE_MS = 20_000;

const idOf = ({ id }: RecallItem): string => id;

/** What recall offers for the draft of one visit, fetched while the user types. */
export class Offer {
  /** The latest answer, which stays on the chip until the next arrives. */
  readonly recalled = signal<RecallItem[]>([]);
  /** From a past chat that the draft points back to. No send waits for it. */
  readonly excerpts = signal<RecallItem[]>([]);
  #draft = '';
  #answer?: { draft: string; items: RecallItem[] };
  /** Counts the changes after which no earlier answer may be sent. */
  #revision = 0;
  #recalledRevision = 0;
  #prefetching = false;
  #timer?: ReturnType<typeof setTimeout>;
  #scheduledAt?: number;

  constructor(private readonly visit: Visit) {}

  follow(draft: string): void {
    if (draft === this.#draft) return;
    this.#draft = draft;
    if (draft) return this.#schedule();
    this.#revision++;
    this.recalled.value = this.excerpts.value = [];
    this.visit.choices.noteEmptyDraft();
  }

  /** Memories, settings or the chat have changed. */
  invalidate(): void {
    this.#revision++;
    this.#answer = undefined;
    if (!this.#isOn) this.recalled.value = this.excerpts.value = [];
    this.#schedule();
    void this.#recheckAttached();
  }

  /** What is recalled for this draft, or undefined when the engine would have to be asked first. */
  known(draft: string): RecallItem[] | undefined {
    const { undecided, choices } = this.visit;
    if (undecided) return undefined;
    if (!this.#isOn) return [];
    if (!choices.isChanged && !this.#asksFirst) return this.#answer?.draft === draft ? this.#answer.items : undefined;
    // Only what is on the chip can go, so a later answer would add nothing.
    const recalled = this.recalled.value;
    return this.#isUpToDate || !recalled.some((item) => choices.goes(item)) ? recalled : undefined;
  }

  async fetch(draft: string, patienceMs: number): Promise<Recalled | undefined> {
    const items = this.known(draft);
    return items ? { items, partial: false } : this.#recall(draft, patienceMs);
  }

  /** What goes, given what the chip had shown. If recall is late, the chip's answer to an earlier draft serves. */
  select(recalled: RecallItem[], shown: RecallItem[], isLate: boolean): Selection {
    const { choices, destination } = this.visit;
    const standing = isLate && this.#isUpToDate ? this.recalled.value : [];
    const offered = destination.value ? choices.offered(unionBy(standing, recalled, idOf)) : [];
    const seen = new Set([...shown, ...choices.attached.value].map(idOf));
    const [items, unseen] = partition(
      offered.filter((item) => choices.goes(item)),
      (item) => seen.has(item.id) || !(choices.isChanged || mustBeSeen(item)),
    );
    return { items, miss: unseen.length > 0 && !choices.isChanged ? 'unseen' : undefined };
  }

  get #isUpToDate(): boolean {
    return this.#recalledRevision === this.#revision;
  }

  get #isOn(): boolean {
    return !!this.visit.destination.value && this.visit.state.value?.mode !== 'off';
  }

  get #asksFirst(): boolean {
    return this.visit.state.value?.mode === 'ask';
  }

  #schedule(): void {
    const overdueIn = (this.#scheduledAt ??= Date.now()) + LONGEST_TYPING_MS - Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#prefetch(), Math.min(TYPING_PAUSE_MS, overdueIn));
  }

  /** One at a time, so that a slow model does not fall ever further behind the typing. */
  async #prefetch(): Promise<void> {
    const draft = this.#draft;
    const revision = this.#revision;
    this.#scheduledAt = undefined;
    if (!draft || !this.#isOn || this.#prefetching) return;
    this.#prefetching = true;
    const answer = this.#answer?.draft === draft ? this.#answer : await this.#recall(draft, PREFETCH_PATIENCE_MS);
    this.#prefetching = false;
    if (revision !== this.#revision) return this.#prefetch();
    this.#show(answer?.items ?? []);
    if (draft === this.#draft) await this.#lookBack(draft);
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

  async #lookBack(draft: string): Promise<void> {
    const { destination, choices } = this.visit;
    const place = destination.value;
    const found = place ? await ask('offerExcerpt', { place, draft }).catch(() => []) : [];
    if (draft === this.#draft) this.excerpts.value = found.filter(({ id }) => !choices.sentSinceCapture.has(id));
  }

  async #recall(draft: string, patienceMs: number): Promise<Recalled | undefined> {
    const revision = this.#revision;
    const place = this.visit.destination.value;
    const { sentSinceCapture } = this.visit.choices;
    // A capture during the wait empties that set, but this answer knows nothing of the capture.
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
    const place = this.visit.destination.value;
    if (!place) return;
    for (const item of attached.value.filter((one) => !choices.isRejected(one))) {
      const request = item.kind === 'excerpt' ? 'pickExcerpts' : 'pick';
      const found = await ask(request, { place, query: item.text.slice(0, 500) }).catch(() => []);
      if (!found.some(({ id }) => id === item.id)) attached.value = attached.value.filter((one) => one !== item);
    }
  }
}
