// The memories created from the welcome page's starter sentences.
import type { Kind } from '../../domain/claim';
import { ask } from '../../platform/ask';
import { welcomeWording } from './wording';

export type Starter = keyof typeof welcomeWording.value.starters;
export type ByStarter = Partial<Record<Starter, string>>;

export const KIND_OF: Record<Starter, Kind> = { food: 'preference', home: 'fact', work: 'fact', answers: 'preference' };
export const STARTERS = Object.keys(KIND_OF) as Starter[];

/** Reads the texts from the store, so that the tab keeps no copy of a memory that was later forgotten. */
export async function savedTexts(ids: ByStarter): Promise<ByStarter> {
  const texts: ByStarter = {};
  for (const [starter, id] of Object.entries(ids))
    if (id) texts[starter as Starter] = (await ask('memoryDetail', { id }).catch(() => undefined))?.text;
  return texts;
}

/** The first practice message that recalls one of the memories that the user has just typed. */
export async function practiceMessage(ids: ByStarter): Promise<string> {
  const { starters } = welcomeWording.value;
  const messages = STARTERS.flatMap((starter) => (ids[starter] ? starters[starter].messages : []));
  for (const draft of messages) {
    const { items } = await ask('tryMessage', { draft });
    if (items.some(({ id }) => Object.values(ids).includes(id))) return draft;
  }
  return messages[0] ?? starters.food.messages[0]!;
}
