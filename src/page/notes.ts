import { signal } from '@preact/signals';
import type { Learned, Place } from '../domain/protocol/page';
import { insist } from '../platform/insist';

export interface Note extends Learned {
  /** Where it was learned, without which it cannot be undone from the page. */
  place?: Place;
}

/** The "remembered" notes on show. Each is shown once. */
export class Notes {
  readonly shown = signal<Note[]>([]);
  private readonly seen = new Set<string>();

  show(learned: Learned[], place?: Place): void {
    const fresh = learned.filter(({ id }) => !this.seen.has(id));
    for (const { id } of fresh) this.seen.add(id);
    if (fresh.length > 0) this.shown.value = [...this.shown.value, ...fresh.map((one) => ({ ...one, place }))];
  }

  async fetch(place: Place, since: number): Promise<void> {
    this.show(await insist('learnedSince', { place, since }).catch(() => []), place);
  }

  dismiss(note: Note): void {
    this.shown.value = this.shown.value.filter(({ id }) => id !== note.id);
  }
}
