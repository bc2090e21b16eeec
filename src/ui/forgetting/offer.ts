import { signal } from '@preact/signals';
import type { Forgotten } from '../../domain/protocol/forgetting';
import type { Undoable } from '../../domain/protocol/library';
import { ask } from '../../platform/ask';

/**
 * What was just forgotten, with its words that still appear in other places. If it has no words, the dialog asks for
 * one.
 */
export type Offer = Forgotten & Partial<Undoable>;

export const offered = signal<Offer>();

export function askForWord(): void {
  offered.value = { words: [], chats: [] };
}

/** Call this after forgetting. It opens the dialog if the forgotten words still appear in other places. */
export async function offerTraces(forgotten: Offer): Promise<void> {
  const { words } = forgotten;
  if (words.length === 0) return;
  const { found } = await ask('findTraces', { words: words.map(({ word }) => word) });
  if (found.length > 0) offered.value = { ...forgotten, words: words.filter(({ word }) => found.includes(word)) };
}
