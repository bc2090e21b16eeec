import type { Sent } from '../../domain/chat';
import type { Entry } from '../../domain/claim';
import { ITEM_TEXTS, withoutQuotedLines } from '../../text/block';
import { foldedLetters } from '../../text/letters';
import { sentencesOf } from '../../text/sentences';
import type { Change } from '../state/change';
import { blankerIn, SENT_LOG } from '../state/forgotten-words';
import { isQuotedId, quotedPrefixOf } from '../state/quoted-ids';

/** Goes through the sent log as this change has left it. An entry for which `revise` gives nothing is deleted. */
export async function reviseSentLog(change: Change, revise: (sent: Sent) => Sent | undefined): Promise<void> {
  const { store, writes } = change;
  for (const [key, stored] of await store.list('sent')) {
    const sent = (writes.rows.get(`sent/${key}`) ?? { value: stored }).value as Sent | undefined;
    const revised = sent && revise(sent);
    if (revised === sent) continue;
    if (revised) writes.put('sent', key, revised);
    else writes.delete('sent', key);
    change.announce();
  }
}

/** Takes the lines that these claims made out of the sent log. */
export function scrubSentLog(change: Change, entries: Entry[]): Promise<void> {
  const textOf = new Map(entries.map(({ claim }) => [claim.id, claim.text]));
  return reviseSentLog(change, (sent) => {
    const sentences = sent.claims.flatMap((id) => sentencesOf(textOf.get(id) ?? '').map(foldedLetters)).filter(Boolean);
    if (sentences.length === 0) return sent;
    const claims = sent.claims.filter((id) => !textOf.has(id));
    const lines = sent.block
      .split('\n')
      .filter((line) => !line.startsWith('[') || !sentences.some((words) => foldedLetters(line).includes(words)));
    return claims.length > 0 ? { ...sent, claims, block: lines.join('\n') } : undefined;
  });
}

export function blankSentLog(change: Change): Promise<void> {
  const blank = blankerIn(change.state, SENT_LOG);
  return reviseSentLog(change, (sent) => {
    const block = sent.block.replace(ITEM_TEXTS, (line) => blank(line, sent.at));
    return block === sent.block ? sent : { ...sent, block };
  });
}

/** Takes what was quoted from these chats out of the sent log. */
export function unquote(change: Change, chats: string[]): Promise<void> {
  const prefixes = new Set(chats.map(quotedPrefixOf));
  const isTheirs = (id: string): boolean => prefixes.has(id.slice(0, id.lastIndexOf('/') + 1));
  return reviseSentLog(change, (sent) => {
    if (!sent.claims.some(isTheirs)) return sent;
    const claims = sent.claims.filter((id) => !isQuotedId(id));
    return claims.length > 0 ? { ...sent, claims, block: withoutQuotedLines(sent.block) } : undefined;
  });
}
