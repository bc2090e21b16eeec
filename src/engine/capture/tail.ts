// For a site that provides no JSON of a chat. Its page shows consecutive exchanges up to the last one.
import { countBy, groupBy, maxBy } from 'es-toolkit';
import type { Turn } from '../../domain/chat';

/** A message and the replies to it. */
type Exchange = [Turn, ...Turn[]];

export function exchangesOf(turns: Turn[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const turn of turns) {
    if (turn.role === 'user' || exchanges.length === 0) exchanges.push([turn]);
    else exchanges.at(-1)!.push(turn);
  }
  return exchanges;
}

/** The index in `stored` at which `shown` begins. Matched by id, or by fingerprint if an export gave other ids. */
function offsetOf(stored: Exchange[], shown: Exchange[]): number {
  function mostCommonOffset(mark: 'id' | 'fingerprint'): number | undefined {
    const places = groupBy([...stored.keys()], (index) => `:${stored[index]![0][mark]}`);
    const offsets = shown.flatMap(([row], index) => places[`:${row[mark]}`]?.map((place) => place - index) ?? []);
    const votes = countBy(offsets, (offset) => offset);
    return maxBy(
      offsets.toSorted((a, b) => b - a),
      (offset) => votes[offset]!,
    );
  }
  // With no match, either the only message was edited, or the chat was continued on another device.
  return (
    mostCommonOffset('id') ??
    mostCommonOffset('fingerprint') ??
    (stored.length === 1 && shown.length === 1 ? 0 : stored.length)
  );
}

/** Only the last exchange can be edited or retried. A reply from an export is more exact than a row, so it is kept. */
function mergeExchange(stored: Exchange, shown: Exchange, isLast: boolean): Exchange {
  const [[message, reply], [row, ...replyRows]] = [stored, shown];
  const isSame = message.withheld || message.fingerprint === row.fingerprint || (!isLast && message.id === row.id);
  // The edit was made after the chat was last seen, so its time is roughly known.
  if (!isSame) return isLast ? [{ ...row, undated: undefined }, ...replyRows] : shown;
  const [replyRow] = replyRows;
  const isRetried = isLast && reply?.provisional && !reply.withheld && reply.fingerprint !== replyRow?.fingerprint;
  return replyRow && (!reply || isRetried) ? [message, ...replyRows] : stored;
}

/** Gives new rows unused ids, and times that keep the turns in order. */
function withIdsAndTimes(turns: Turn[], stored: Turn[]): Turn[] {
  const kept = new Set(stored);
  const taken = new Set(stored.map(({ id }) => id));
  const firstKept = turns.findIndex((turn) => kept.has(turn));
  let previousAt = 0;
  return turns.map((turn, i) => {
    const at = i < firstKept ? turns[firstKept]!.at - (firstKept - i) : Math.max(turn.at, previousAt + 1);
    previousAt = kept.has(turn) ? turn.at : at;
    return kept.has(turn) ? turn : { ...turn, at, id: taken.has(turn.id) ? `${turn.id}~${turn.fingerprint}` : turn.id };
  });
}

/** Adds the rows before and after the stored branch. An edited message replaces its old version. */
export function withTail(storedTurns: Turn[], rows: Turn[]): Turn[] {
  const [stored, shown] = [exchangesOf(storedTurns), exchangesOf(rows)];
  const offset = offsetOf(stored, shown);
  const middle = shown.map((exchange, i) => {
    const known = stored[offset + i];
    return known ? mergeExchange(known, exchange, known === stored.at(-1)) : exchange;
  });
  const exchanges = [...stored.slice(0, Math.max(0, offset)), ...middle, ...stored.slice(offset + shown.length)];
  return withIdsAndTimes(exchanges.flat(), storedTurns);
}
