export interface Finder {
  findAll<Found extends HTMLElement>(selector: string): Found[];
  find<Found extends HTMLElement>(selector: string): Found | null;
}

/** Sites keep copies of earlier chats and composers in the page, and each has its own way of marking them. */
export function finderOf(isLive: (element: HTMLElement) => boolean): Finder {
  const everyMatch = <Found extends HTMLElement>(selector: string): Found[] => [
    ...document.querySelectorAll<Found>(selector),
  ];
  return {
    findAll: <Found extends HTMLElement>(selector: string) => everyMatch<Found>(selector).filter(isLive),
    find: <Found extends HTMLElement>(selector: string) => everyMatch<Found>(selector).find(isLive) ?? null,
  };
}

export const outermost = <Found extends Element>(elements: Found[]): Found[] =>
  elements.filter((element) => !elements.some((other) => other !== element && other.contains(element)));

export const cookie = (name: string): string | undefined =>
  new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1];
