import { signal } from '@preact/signals';
import type { Forgotten, TellingWord } from '../../domain/protocol/forgetting';
import { ask } from '../../platform/ask';

/** The words that the open dialog offers to erase. With none, it asks for one. */
export const offered = signal<TellingWord[]>();

/** After anything is forgotten, offers the other places where its words still occur, if there are any. */
export async function offerTraces({ words }: Forgotten): Promise<void> {
  if (words.length === 0) return;
  const { found } = await ask('findTraces', { words: words.map(({ word }) => word) });
  if (found.length > 0) offered.value = words.filter(({ word }) => found.includes(word));
}
