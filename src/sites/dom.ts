export interface Finder {
  findAll<Found extends HTMLElement>(selector: string): Found[];
  find<Found extends HTMLElement>(selector: string): Found | null;
}

/**
 * Finds only live elements. Sites keep copies of earlier chats and composers in the DOM, and each marks them
 * differently.
 */
export function createFinder(isLive: (element: HTMLElement) => boolean): Finder {
  const everyMatch = <Found extends HTMLElement>(selector: string): Found[] => [
    ...document.querySelectorAll<Found>(selector),
  ];
  return {
    findAll: <Found extends HTMLElement>(selector: string) => everyMatch<Found>(selector).filter(isLive),
    find: <Found extends HTMLElement>(selector: string) => everyMatch<Found>(selector).find(isLive) ?? null,
  };
}

/** The elements that are not inside another of them. `elements` must be in document order. */
export function outermost<Found extends Element>(elements: Found[]): Found[] {
  const kept: Found[] = [];
  for (const element of elements) if (!kept.at(-1)?.contains(element)) kept.push(element);
  return kept;
}

export const cookie = (name: string): string | undefined =>
  new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1];
