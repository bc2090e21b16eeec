import { signal } from '@preact/signals';
import type { RequestNotice } from '../domain/protocol/chat-requests';
import type { Place } from '../domain/protocol/page';
import { isRefusal } from '../domain/refusal';
import { ask } from '../platform/ask';
import { askWithRetry } from '../platform/ask-with-retry';

export interface ShownRequest {
  id: number;
  note: RequestNotice;
  place: Place;
  /** The result of the last click on it. */
  outcome?: 'working' | 'undone' | 'too-late' | 'failed';
}

/** The notices about requests to forget or not to save: their results, and questions about what was meant. */
export class RequestNotices {
  readonly shown = signal<ShownRequest[]>([]);
  #count = 0;

  async fetch(place: Place): Promise<void> {
    this.#show(await askWithRetry('takeRequestNotes', { place }).catch(() => []), place);
  }

  /** Removes the questions about other chats, because they would seem to be about the open one. */
  keepOnly(chatId?: string): void {
    this.shown.value = this.shown.value.filter(
      ({ note, place }) => note.type !== 'question' || place.chatId === chatId,
    );
  }

  answer(shown: ShownRequest, erases: boolean, ids: string[] = []): Promise<void> {
    const { note, place } = shown;
    return this.#act(shown, async () => {
      if (note.type !== 'question') return;
      const notes = await ask('answerRequest', { place, question: note.question, erases, ids });
      this.dismiss(shown);
      this.#show(notes, place);
    });
  }

  undo(shown: ShownRequest, token: string): Promise<void> {
    return this.#act(shown, async () => {
      await ask('undoRequest', { place: shown.place, token });
      this.#mark(shown, 'undone');
    });
  }

  openTraces(shown: ShownRequest, token: string): Promise<void> {
    return this.#act(shown, async () => {
      await ask('openTraces', { place: shown.place, token });
      this.#mark(shown, undefined);
    });
  }

  dismiss({ id }: ShownRequest): void {
    this.shown.value = this.shown.value.filter((other) => other.id !== id);
  }

  #show(notes: RequestNotice[], place: Place): void {
    if (notes.length > 0)
      this.shown.value = [...this.shown.value, ...notes.map((note) => ({ id: ++this.#count, note, place }))];
  }

  async #act(shown: ShownRequest, work: () => Promise<void>): Promise<void> {
    if (this.shown.value.find(({ id }) => id === shown.id)?.outcome === 'working') return;
    this.#mark(shown, 'working');
    await work().catch((error: unknown) =>
      this.#mark(shown, isRefusal(error, 'too-late-to-undo') ? 'too-late' : 'failed'),
    );
  }

  #mark({ id }: ShownRequest, outcome: ShownRequest['outcome']): void {
    this.shown.value = this.shown.value.map((other) => (other.id === id ? { ...other, outcome } : other));
  }
}
