// Matches the lines of a block in the sent log to their claims.
import { maxBy, sumBy } from 'es-toolkit';
import type { SentEntry, SentLine } from '../../domain/chat';
import type { Claim } from '../../domain/claim';
import { withoutQuotedLines } from '../../text/block';
import { phraseKeyOf } from '../../text/occurrences';
import { isQuotedId } from '../state/quoted-ids';

export const isMemoryLine = (line: string): boolean => line.startsWith('[') && withoutQuotedLines(`${line}\n`) !== '';

/** A block puts a claim's context in quotation marks. */
export const showsContext = (line: string): boolean => line.includes('“');

export const wordsAsSent = (text: string): Set<string> => new Set(phraseKeyOf(text).match(/[\p{L}\p{N}]+/gu));

/** How well a line matches a claim, from 0 to 1. The line may include the context, and may be shortened. */
function matchScore(line: Set<string>, { text, context }: Claim): number {
  const own = wordsAsSent(text);
  const more = [...wordsAsSent(`${context?.about ?? ''} ${context?.assistant ?? ''}`)].filter((word) => !own.has(word));
  const shared = sumBy([...own, ...more], (word) => Number(line.has(word)));
  return shared / (line.size + sumBy([...own], (word) => Number(!line.has(word))) || 1);
}

/** Pairs the best matches first. A line may be left without a claim if one of the block's claims no longer exists. */
export function matchLinesToClaims(
  { block, claims: ids }: Pick<SentEntry, 'block' | 'claims'>,
  find: (id: string) => Claim | undefined,
): SentLine[] {
  const rows = block.split('\n').filter(isMemoryLine);
  const lines = rows.map((row) => wordsAsSent(row.slice(row.indexOf(']'))));
  const claims = ids.flatMap((id) => find(id) ?? []);
  const pairs = lines.flatMap((line, row) =>
    claims.map((claim) => ({ row, claim, matchScore: matchScore(line, claim) })),
  );
  const claimByRow = new Map<number, Claim>();
  for (const { row, claim, matchScore } of pairs.toSorted((a, b) => b.matchScore - a.matchScore))
    if (matchScore > 0 && !claimByRow.has(row) && ![...claimByRow.values()].includes(claim)) claimByRow.set(row, claim);
  const areAllKnown = ids.every((id) => isQuotedId(id) || find(id));
  return lines.map((line, row) => {
    const claim = claimByRow.get(row) ?? (areAllKnown ? maxBy(claims, (one) => matchScore(line, one)) : undefined);
    if (!claim?.source) return claim ? { claim: claim.id } : {};
    return { claim: claim.id, chat: claim.source.chat, mark: claim.source.mark, hasContext: showsContext(rows[row]!) };
  });
}
