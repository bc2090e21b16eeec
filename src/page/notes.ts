import { signal } from '@preact/signals';
import type { Learned, Place } from '../domain/protocol/page';
import { ask } from '../platform/ask';
import { askWithRetry } from '../platform/ask-with-retry';

export interface Note extends Learned {
  /** Where it was learned, without which it cannot be undone from the page. */
  place?: Place;
  undo?: 'asked' | 'done';
}

/** The "remembered" notes on show. Each is shown once, and only for as long as it is true. */
export class Notes {
  readonly shown = signal<Note[]>([]);
  readonly #seen = new Set<string>();

  show(learned: Learned[], place?: Place): void {
    const fresh = learned.filter(({ id }) => !this.#seen.has(id));
    for (const { id } of fresh) this.#seen.add(id);
    if (fresh.length > 0) this.shown.value = [...this.shown.value, ...fresh.map((one) => ({ ...one, place }))];
  }

  async fetch(place: Place, since: number): Promise<void> {
    this.show(await askWithRetry('learnedSince', { place, since }).catch(() => []), place);
  }

  /** The store has changed: a memory may have been withdrawn, replaced or forgotten. */
  async refresh(): Promise<void> {
    for (const { id, place } of this.shown.value) {
      const now = place && (await ask('stillLearned', { place, id }).catch(() => undefined));
      if (now) this.#change(id, (note) => (note.undo ? note : now.map((one) => ({ ...one, place }))));
    }
  }

  /** It is marked first, since the change that follows would take the note away before it says so. */
  async undo({ id }: Note, place: Place): Promise<void> {
    this.#change(id, (note) => ({ ...note, undo: 'asked' }));
    try {
      await ask('undoLearned', { place, id });
      this.#change(id, (note) => ({ ...note, undo: 'done' }));
    } catch (error) {
      this.#change(id, (note) => ({ ...note, undo: undefined }));
      throw error;
    }
  }

  dismiss({ id }: Note): void {
    this.#change(id, () => []);
  }

  #change(id: string, changed: (note: Note) => Note | Note[]): void {
    this.shown.value = this.shown.value.flatMap((note) => (note.id === id ? changed(note) : note));
  }
}
