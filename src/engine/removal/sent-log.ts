// Removes forgotten text from the sent log.
import { memoize } from 'es-toolkit';
import type { SentEntry, SentLine } from '../../domain/chat';
import type { Claim } from '../../domain/claim';
import { isShared, type ScopeFilter } from '../../domain/scope';
import type { Tombstone } from '../../domain/tombstone';
import { ITEM_TEXTS, withoutQuotedLines } from '../../text/block';
import type { Change } from '../state/change';
import { createWordBlanker, SENT_LOG } from '../state/forgotten-words';
import { isQuotedId } from '../state/quoted-ids';
import type { State } from '../state/state';
import { PERIODS } from '../state/tombstone-table';
import { addTombstone, covers, tombstonesOnId, tombstonesOnMark } from '../state/tombstones';
import { matchLinesToClaims, showsContext, isMemoryLine, wordsAsSent } from './sent-lines';

/** The tombstone id for the sent log of a space, or of a whole account. */
export const sentLogId = ({ owner, space }: ScopeFilter): string => JSON.stringify([owner, space]);

export const ALL_SENT = 'all';

interface CleanOptions {
  /** Claims that were just removed. Format 1 entries need them to identify their lines. */
  removed?: Claim[];
  /** The chats in which something was just forgotten or undone. */
  takenBackIn?: Set<string>;
  /** Whether an excerpt or chat note comes from a chat that has since lost words. */
  isQuoteLost(id: string): boolean;
  blanksWords: boolean;
}

const erases = ({ keepsWords }: Tombstone): boolean => !keepsWords;

/** Removes the context from a line, if the claim has lost it. */
function withoutContext(line: string, { text, context }: Claim): string {
  if (!context?.lost || context.isLocal || !showsContext(line)) return line;
  const own = wordsAsSent(text);
  return line.replace(ITEM_TEXTS, (said) =>
    [...wordsAsSent(said)].every((word) => own.has(word) || /^\d+$/.test(word))
      ? said
      : ` ${text.replace(/\s+/g, ' ')}`,
  );
}

/** Returns a function that cleans one entry. That function returns the same object, a shortened entry, or undefined. */
export function createSentCleaner(
  state: State,
  options: CleanOptions,
): (key: string, sent: SentEntry) => SentEntry | undefined {
  const removed = new Map(options.removed?.map((claim) => [claim.id, claim]));
  const stored = (id: string): Claim | undefined => state.graph.claimIndex.get(id)?.claim;
  const onLog = memoize((id: string) => tombstonesOnId(state, 'sent', id));
  const isForgotten = memoize(
    (id: string) => !stored(id) && (isShared(id) || tombstonesOnId(state, 'claim', id).some(erases)),
  );
  const periods = state.tombstones.get(PERIODS);
  const blank = createWordBlanker(state, SENT_LOG);

  function isLineForgotten({ claim, chat, mark, hasContext }: SentLine, { claims, lines }: SentEntry): boolean {
    if (claim === undefined) return claims.some((id) => isForgotten(id) && !lines!.some((line) => line.claim === id));
    if (stored(claim)) return false;
    if (isForgotten(claim)) return true;
    if (!chat || !mark) return false;
    // The claim is gone, so we cannot tell which messages its context quotes. Remove the line to be safe.
    if (hasContext && options.takenBackIn?.has(chat)) return true;
    return (
      tombstonesOnMark(state, mark).some(erases) || [...periods, ...onLog(chat)].some((one) => covers(one, mark.at))
    );
  }

  return (key, entry) => {
    // Until its chat is captured, the entry for a first message is identified only by its key.
    const logs = [key, entry.chat || key, sentLogId(entry), sentLogId({ owner: entry.owner }), ALL_SENT];
    if (logs.flatMap((id) => onLog(id)).some((tombstone) => covers(tombstone, entry.at))) return undefined;

    const sent = entry.lines
      ? entry
      : { ...entry, lines: matchLinesToClaims(entry, (id) => stored(id) ?? removed.get(id)) };
    let { block, claims, lines } = sent;
    if (claims.some((id) => !isQuotedId(id) && (stored(id)?.context?.lost ?? !stored(id)))) {
      const gone = lines!.filter((line) => isLineForgotten(line, sent));
      const unread = [...lines!];
      const rows = block.split('\n').flatMap((row) => {
        const line = isMemoryLine(row) ? unread.shift() : undefined;
        const claim = stored(line?.claim ?? '');
        return line && gone.includes(line) ? [] : claim ? withoutContext(row, claim) : row;
      });
      block = rows.join('\n');
      lines = lines!.filter((line) => !gone.includes(line));
      claims = claims.filter((id) => !isForgotten(id) && !gone.some(({ claim }) => claim === id));
    }
    const isLost = (id: string): boolean => options.isQuoteLost(id) || tombstonesOnId(state, 'quotes', key).length > 0;
    if (claims.some((id) => isQuotedId(id) && isLost(id))) {
      block = withoutQuotedLines(block);
      claims = claims.filter((id) => !isQuotedId(id));
    }
    if (claims.length === 0 && sent.claims.length > 0) return undefined;
    const isShortened = sent.isShortened || block !== sent.block;
    if (options.blanksWords) block = block.replace(ITEM_TEXTS, (line) => blank(line, sent.at));
    if (block === sent.block && claims.length === sent.claims.length) return sent;
    return { ...sent, block, claims, lines, ...(isShortened && { isShortened }) };
  };
}

/** Cleans the log, including this change's own writes. Returns the previous values of the entries that it changed. */
export async function sweepSentLog(change: Change, options: CleanOptions): Promise<Map<string, SentEntry>> {
  const { store, writes } = change;
  const clean = createSentCleaner(change.state, options);
  const log = new Map<string, SentEntry | undefined>(await store.list('sent'));
  for (const { table, key, value } of writes.rows.values())
    if (table === 'sent') log.set(key, value as SentEntry | undefined);
  const before = new Map<string, SentEntry>();
  for (const [key, sent] of log) {
    const cleaned = sent && clean(key, sent);
    if (cleaned === sent) continue;
    before.set(key, sent!);
    // Another store may have this entry without the quoted chat, so it needs a tombstone.
    if (!change.isLocal && sent!.claims.some((id) => isQuotedId(id) && options.isQuoteLost(id)))
      addTombstone(change.state, 'quotes', key, { at: sent!.at });
    if (cleaned) writes.put('sent', key, cleaned);
    else writes.delete('sent', key);
    change.notifyPages();
  }
  return before;
}
