import { hasHan } from '../text/language';
import { termsOf } from '../text/terms';

/** Whether a reply uses words of a memory that were not in the message. It does not detect a paraphrase. */
export function replyUsesMemory(memory: string, message: string, reply: string): boolean {
  const [supplied, replied] = [new Set(termsOf(message.slice(0, 20_000))), new Set(termsOf(reply.slice(0, 20_000)))];
  const distinctive = [...new Set(termsOf(memory))].filter(
    (term) => !supplied.has(term) && term.length >= (hasHan(term) ? 2 : 3),
  );
  const found = distinctive.filter((term) => replied.has(term)).length;
  return found > 0 && found >= Math.min(3, distinctive.length / 3);
}
