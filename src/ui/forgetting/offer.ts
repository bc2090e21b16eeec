import { signal } from '@preact/signals';
import type { Forgotten } from '../../domain/protocol/forgetting';
import type { Undoable } from '../../domain/protocol/library';
import { ask } from '../../platform/ask';

/**
 * What was just forgotten, with its words that still appear in other places. If it has no words, the dialog asks for
 * one.
 */
export type TraceSearch = Forgotten & Partial<Undoable>;

export const traceSearch = signal<TraceSearch>();

export function askForWord(): void {
  traceSearch.value = { words: [], chats: [] };
}

/** Call this after forgetting. It opens the dialog if the forgotten words still appear in other places. */
export async function offerTraces(forgotten: TraceSearch): Promise<void> {
  const { words } = forgotten;
  if (words.length === 0) return;
  const { found } = await ask('findTraces', { words: words.map(({ word }) => word) });
  if (found.length > 0) traceSearch.value = { ...forgotten, words: words.filter(({ word }) => found.includes(word)) };
}
