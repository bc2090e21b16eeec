import { signal } from '@preact/signals';
import { unionBy } from 'es-toolkit';
import type { RecallItem } from '../domain/recall';

/** What the user decided about memories in this chat, and what last went. */
export class Choices {
  readonly attached = signal<RecallItem[]>([]);
  readonly receipt = signal<RecallItem[]>([]);
  private readonly decisions = signal<ReadonlyMap<string, boolean>>(new Map());
  /** The engine learns which chat a first message went to only when that chat is captured. */
  readonly sentSinceCapture = new Set<string>();

  goes(item: RecallItem): boolean {
    return this.decisions.value.get(item.id) ?? !item.ask;
  }

  awaitsAnswer(item: RecallItem): boolean {
    return item.ask && !this.decisions.value.has(item.id);
  }

  decide(items: RecallItem[], goes: boolean): void {
    // An excerpt that was agreed to stays, however the draft goes on.
    const agreed = items.filter(({ kind }) => goes && kind === 'excerpt');
    if (agreed.length > 0) this.attached.value = unionBy(this.attached.value, agreed, ({ id }) => id);
    this.decisions.value = new Map([...this.decisions.value, ...items.map(({ id }) => [id, goes] as const)]);
  }

  attach(item: RecallItem): void {
    this.attached.value = [...this.attached.value.filter(({ id }) => id !== item.id), item];
    this.decide([item], true);
  }

  /** The recalled items, then those attached by hand. */
  offered(recalled: RecallItem[]): RecallItem[] {
    const byHand = this.attached.value;
    return [...recalled.filter((item) => !byHand.some(({ id }) => id === item.id)), ...byHand];
  }

  /** A yes holds for one message; a no, for the rest of the chat. */
  noteSent(items: RecallItem[]): void {
    this.receipt.value = items;
    for (const { id } of items) this.sentSinceCapture.add(id);
    this.attached.value = [];
    this.decisions.value = new Map([...this.decisions.value].filter(([, goes]) => !goes));
  }
}
