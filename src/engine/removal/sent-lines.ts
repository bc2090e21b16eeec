// Which line of a block in the sent log states which claim.
import { maxBy, sumBy } from 'es-toolkit';
import type { Sent, SentLine } from '../../domain/chat';
import type { Claim } from '../../domain/claim';
import { withoutQuotedLines } from '../../text/block';
import { phraseKeyOf } from '../../text/occurrences';
import { isQuotedId } from '../state/quoted-ids';

export const statesMemory = (line: string): boolean => line.startsWith('[') && withoutQuotedLines(`${line}\n`) !== '';

/** A block puts a claim's context in quotation marks. */
export const showsContext = (line: string): boolean => line.includes('“');

export const wordsAsSent = (text: string): Set<string> => new Set(phraseKeyOf(text).match(/[\p{L}\p{N}]+/gu));

/** A line may have the claim's context, and may lack some of a long claim. */
function fit(line: Set<string>, { text, context }: Claim): number {
  const own = wordsAsSent(text);
  const more = [...wordsAsSent(`${context?.about ?? ''} ${context?.assistant ?? ''}`)].filter((word) => !own.has(word));
  const shared = sumBy([...own, ...more], (word) => Number(line.has(word)));
  return shared / (line.size + sumBy([...own], (word) => Number(!line.has(word))) || 1);
}

/** The best fits are paired first. A line is left without a claim when one of the block's claims is not known. */
export function linesOf(
  { block, claims: ids }: Pick<Sent, 'block' | 'claims'>,
  find: (id: string) => Claim | undefined,
): SentLine[] {
  const rows = block.split('\n').filter(statesMemory);
  const lines = rows.map((row) => wordsAsSent(row.slice(row.indexOf(']'))));
  const claims = ids.flatMap((id) => find(id) ?? []);
  const pairs = lines.flatMap((line, row) => claims.map((claim) => ({ row, claim, fit: fit(line, claim) })));
  const owners = new Map<number, Claim>();
  for (const { row, claim, fit } of pairs.toSorted((a, b) => b.fit - a.fit))
    if (fit > 0 && !owners.has(row) && ![...owners.values()].includes(claim)) owners.set(row, claim);
  const areAllKnown = ids.every((id) => isQuotedId(id) || find(id));
  return lines.map((line, row) => {
    const claim = owners.get(row) ?? (areAllKnown ? maxBy(claims, (one) => fit(line, one)) : undefined);
    if (!claim?.source) return claim ? { claim: claim.id } : {};
    return { claim: claim.id, chat: claim.source.chat, mark: claim.source.mark, hasContext: showsContext(rows[row]!) };
  });
}
