import type { Transcript } from './site';

/** Stands for a chat that was left before it had an id. */
const LEFT = '';

/**
 * `shows`, for a page that does not say whose rows it holds. The address changes before the rows do, so a row belongs
 * to the chat under whose address it was first seen.
 */
export function showsByFirstSight(prompts: () => HTMLElement[]): Transcript['shows'] {
  const chats = new WeakMap<Element, string>();
  let blankPageRows: Element[] = [];

  function leave({ type, target }: Event): void {
    const isLink = target instanceof Element && target.closest('a[href^="/"]');
    if (type === 'popstate' || isLink) for (const row of blankPageRows) chats.set(row, LEFT);
  }

  return (chatId) => {
    const rows = prompts();
    blankPageRows = chatId ? [] : rows.filter((row) => !chats.has(row));
    if (blankPageRows.length > 0) for (const type of ['click', 'popstate']) addEventListener(type, leave, true);
    if (!chatId) return rows.length === 0;
    if (rows.some((row) => (chats.get(row) ?? chatId) !== chatId)) return false;
    for (const row of rows) chats.set(row, chatId);
    return true;
  };
}
