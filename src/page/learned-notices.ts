import { signal } from '@preact/signals';
import type { Learned, Place } from '../domain/protocol/page';
import { ask } from '../platform/ask';
import { askWithRetry } from '../platform/ask-with-retry';

export interface LearnedNotice extends Learned {
  /** Where it was learned. Undo needs this. */
  place?: Place;
  undo?: 'asked' | 'done';
}

/** The "Remembered" notices. Each is shown once, and is removed when it is no longer true. */
export class LearnedNotices {
  readonly shown = signal<LearnedNotice[]>([]);
  readonly #seen = new Set<string>();

  show(learned: Learned[], place?: Place): void {
    const fresh = learned.filter(({ id }) => !this.#seen.has(id));
    for (const { id } of fresh) this.#seen.add(id);
    if (fresh.length > 0) this.shown.value = [...this.shown.value, ...fresh.map((one) => ({ ...one, place }))];
  }

  async fetch(place: Place, since: number): Promise<void> {
    this.show(await askWithRetry('learnedSince', { place, since }).catch(() => []), place);
  }

  /** Call this when the store has changed: a memory may have been withdrawn, replaced or forgotten. */
  async refresh(): Promise<void> {
    for (const { id, place } of this.shown.value) {
      const now = place && (await ask('stillLearned', { place, id }).catch(() => undefined));
      if (now) this.#change(id, (notice) => (notice.undo ? notice : now.map((one) => ({ ...one, place }))));
    }
  }

  /** The notice is marked first, or `refresh` would remove it before it can show that the undo worked. */
  async undo({ id }: LearnedNotice, place: Place): Promise<void> {
    this.#change(id, (notice) => ({ ...notice, undo: 'asked' }));
    try {
      await ask('undoLearned', { place, id });
      this.#change(id, (notice) => ({ ...notice, undo: 'done' }));
    } catch (error) {
      this.#change(id, (notice) => ({ ...notice, undo: undefined }));
      throw error;
    }
  }

  dismiss({ id }: LearnedNotice): void {
    this.#change(id, () => []);
  }

  #change(id: string, changed: (notice: LearnedNotice) => LearnedNotice | LearnedNotice[]): void {
    this.shown.value = this.shown.value.flatMap((notice) => (notice.id === id ? changed(notice) : notice));
  }
}
