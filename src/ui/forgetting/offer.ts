import { signal } from '@preact/signals';
import type { Forgotten } from '../../domain/protocol/forgetting';
import type { Undoable } from '../../domain/protocol/library';
import { ask } from '../../platform/ask';

/** What has just been forgotten, with those of its words that still occur. With no words, the dialog asks for one. */
export type Offer = Forgotten & Partial<Undoable>;

export const offered = signal<Offer>();

export function askForWord(): void {
  offered.value = { words: [], chats: [] };
}

/** After anything is forgotten, offers the other places where its words still occur, if there are any. */
export async function offerTraces(forgotten: Offer): Promise<void> {
  const { words } = forgotten;
  if (words.length === 0) return;
  const { found } = await ask('findTraces', { words: words.map(({ word }) => word) });
  if (found.length > 0) offered.value = { ...forgotten, words: words.filter(({ word }) => found.includes(word)) };
}
