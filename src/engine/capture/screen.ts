import type { Turn } from '../../domain/chat';

/** Adds the rendered rows that the stored branch lacks. A missing row deletes nothing. */
export function withScreenRows(stored: Turn[], rows: Turn[]): Turn[] {
  const messages = stored.filter(({ role }) => role === 'user');
  const known = new Set(messages.flatMap(({ id, fingerprint }) => [id, fingerprint]));
  const turns = [...stored];
  const isLastMessage = (row: Turn): boolean =>
    [row.id, row.fingerprint].some((mark) => mark === turns.at(-1)?.id || mark === turns.at(-1)?.fingerprint);
  // A rendered reply differs from its JSON, so a reply counts as new only if it answers the last message.
  let awaitsReply = false;
  for (const row of rows) {
    const isNew = row.role === 'user' ? !known.has(row.id) && !known.has(row.fingerprint) : awaitsReply;
    if (isNew) turns.push({ ...row, at: Math.max(row.at, (turns.at(-1)?.at ?? 0) + 1) });
    awaitsReply = row.role === 'user' && isLastMessage(row);
  }
  return turns;
}
