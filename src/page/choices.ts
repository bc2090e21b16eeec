import { batch, signal } from '@preact/signals';
import { unionBy } from 'es-toolkit';
import type { Feedback } from '../domain/protocol/page';
import type { RecallItem } from '../domain/recall';

/** What the user decided about memories in this chat, and which were sent last. */
export class Choices {
  readonly attached = signal<RecallItem[]>([]);
  readonly receipt = signal<RecallItem[]>([]);
  /** By item, for the rows that are on the chip or the receipt. */
  readonly feedback = signal<Readonly<Record<string, Feedback | undefined>>>({});
  /** What is on the chip at this moment. */
  shown: RecallItem[] = [];
  /** The engine does not know a first message's chat until that chat is captured. */
  readonly sentSinceCapture = new Set<string>();
  readonly #decisions = signal<ReadonlyMap<string, boolean>>(new Map());
  /** What the user has done to the chip for the message that is being written. */
  readonly #change = signal<'some' | 'all-out'>();

  /** Once the user has changed the chip, only the items that it shows may be sent. */
  get isChanged(): boolean {
    return this.#change.value !== undefined;
  }

  isIncluded(item: RecallItem): boolean {
    return !this.isRejected(item) && (this.#decisions.value.get(item.id) ?? !(item.ask || this.#isAllOut));
  }

  awaitsAnswer(item: RecallItem): boolean {
    return item.ask && !this.#decisions.value.has(item.id) && !this.#isAllOut && !this.isRejected(item);
  }

  isRejected({ id }: Pick<RecallItem, 'id'>): boolean {
    return (this.feedback.value[id]?.verdict ?? 'useful') !== 'useful';
  }

  decide(items: RecallItem[], isIncluded: boolean): void {
    // An accepted excerpt stays attached when the draft changes.
    const accepted = items.filter(({ kind }) => isIncluded && kind === 'excerpt');
    if (accepted.length > 0) this.attached.value = unionBy(this.attached.value, accepted, ({ id }) => id);
    this.#decisions.value = new Map([...this.#decisions.value, ...items.map(({ id }) => [id, isIncluded] as const)]);
    this.#change.value ??= 'some';
  }

  /** This also leaves out items that are recalled later for this message. */
  leaveAllOut(items: RecallItem[]): void {
    this.decide(items, false);
    this.#change.value = 'all-out';
  }

  attach(item: RecallItem): void {
    this.attached.value = [...this.attached.value.filter(({ id }) => id !== item.id), item];
    this.setFeedback(item, undefined);
    this.decide([item], true);
  }

  setFeedback({ id }: RecallItem, feedback: Feedback | undefined): void {
    this.feedback.value = { ...this.feedback.value, [id]: feedback };
    // Feedback on the receipt is about the message before.
    if (this.shown.length > 0) this.#change.value ??= 'some';
  }

  /** The recalled items, then those attached by hand. */
  offered(recalled: RecallItem[]): RecallItem[] {
    const byHand = this.attached.value;
    return [...recalled.filter((item) => !byHand.some(({ id }) => id === item.id)), ...byHand];
  }

  resetForNewDraft(): void {
    this.#change.value = undefined;
  }

  /** "Add" lasts for one message, and "Leave out" for the rest of the chat. Returns an undo, for when the site refuses. */
  recordSent(items: RecallItem[]): () => void {
    const [attached, decisions, change] = [this.attached.value, this.#decisions.value, this.#change.value];
    const rejected = Object.keys(this.feedback.value).filter((id) => this.isRejected({ id }));
    for (const { id } of items) this.sentSinceCapture.add(id);
    batch(() => {
      this.receipt.value = [];
      this.attached.value = [];
      this.feedback.value = {};
      this.#decisions.value = new Map([
        ...[...decisions].filter(([, isIncluded]) => !isIncluded),
        ...rejected.map((id) => [id, false] as const),
      ]);
    });
    return () => {
      for (const { id } of items) this.sentSinceCapture.delete(id);
      this.receipt.value = [];
      this.attached.value = attached.filter((item) => !rejected.includes(item.id));
      this.#decisions.value = new Map([...decisions, ...this.#decisions.value]);
      this.#change.value = change;
    };
  }

  get #isAllOut(): boolean {
    return this.#change.value === 'all-out';
  }
}
