import type { Transcript } from './site';

/** The chat id for rows of a chat that the user left before it had an id. */
const LEFT = '';

/**
 * Implements `shows` for a page that does not mark which chat its rows belong to. The URL changes before the rows do,
 * so a row belongs to the chat whose URL was current when the row was first seen.
 */
export function trackRowChats(prompts: () => HTMLElement[]): Transcript['shows'] {
  const firstSeen = new WeakMap<Element, { chat: string; text: string }>();
  const assign = (rows: Element[], chat: string): void => {
    for (const row of rows) firstSeen.set(row, { chat, text: row.textContent });
  };
  // A page may reuse an element for another chat's message.
  const chatOf = (row: Element): string | undefined =>
    firstSeen.get(row)?.text === row.textContent ? firstSeen.get(row)?.chat : undefined;
  let blankPageRows: Element[] = [];

  function leave({ type, target }: Event): void {
    const isLink = target instanceof Element && target.closest('a[href^="/"]');
    if (type === 'popstate' || isLink) assign(blankPageRows, LEFT);
  }

  return (chatId) => {
    const rows = prompts();
    blankPageRows = chatId ? [] : rows.filter((row) => chatOf(row) === undefined);
    if (blankPageRows.length > 0) for (const type of ['click', 'popstate']) addEventListener(type, leave, true);
    if (!chatId) return rows.length === 0;
    if (rows.some((row) => (chatOf(row) ?? chatId) !== chatId)) return false;
    assign(rows, chatId);
    return true;
  };
}
