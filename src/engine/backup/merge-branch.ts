// Merges the turns of one chat from two stores. The result does not depend on which store is ours.
import { isEqual, union } from 'es-toolkit';
import type { Pause, Turn } from '../../domain/chat';
import { BLANK, lettersOf } from '../../text/letters';
import { exchangesOf } from '../capture/tail';
import { isPausedAt } from '../state/pauses';
import { withheld } from '../state/withheld';
import { best } from './best';

/** Sets `wasPaused`, because format 1 did not record why a turn is empty. */
export function withPausesMarked(turns: Turn[], pauses: Pause[]): Turn[] {
  let wasPaused = false;
  return turns.map((turn) => {
    wasPaused = isPausedAt(pauses, turn.at) || (turn.role === 'assistant' && wasPaused);
    return turn.withheld && turn.wasPaused === undefined && wasPaused ? { ...turn, wasPaused } : turn;
  });
}

const withBlanksOf = (text: string, other: string): string =>
  other.includes(BLANK) ? text.replace(/[^]/g, (unit, i: number) => (other[i] === BLANK ? BLANK : unit)) : text;

/** Prefers the site's JSON to a row from the page, and a row seen being sent to a row with no time. */
const mostReliable = (ours: Turn, theirs: Turn): Turn =>
  best(
    [ours, theirs],
    (turn) => !turn.provisional,
    (turn) => !turn.undated,
    (turn) => turn.size,
    (turn) => -turn.at,
    (turn) => turn.text.length,
  );

const isSameText = (a: string, b: string): boolean => withBlanksOf(a, b) === withBlanksOf(b, a);

export function mergeTurn(ours: Turn, theirs: Turn): Turn {
  const [ourRestoredAt, theirRestoredAt] = [ours.restored?.at ?? 0, theirs.restored?.at ?? 0];
  if (ourRestoredAt !== theirRestoredAt) return ourRestoredAt > theirRestoredAt ? ours : theirs;
  if (ours.wasPaused !== theirs.wasPaused && (ours.wasPaused || theirs.wasPaused))
    return ours.wasPaused ? theirs : ours;
  const reliable = mostReliable(ours, theirs);
  if (ours.withheld || theirs.withheld) return withheld(reliable, ours.wasPaused);
  const isSame = ours.text.length === theirs.text.length && isSameText(ours.text, theirs.text);
  if (!isSame) return mostReliable(theirs, ours) === reliable ? reliable : best([ours, theirs], (turn) => turn.text);

  const text = withBlanksOf(ours.text, theirs.text);
  const known = union([ours.fingerprint, ...(ours.aliases ?? [])], [theirs.fingerprint, ...(theirs.aliases ?? [])]);
  const readBy = reliable.readBy ?? (ours.at === theirs.at ? theirs.readBy : undefined);
  const merged = {
    ...reliable,
    text,
    ...(text.includes(BLANK) && { aliases: known.filter((one) => one !== reliable.fingerprint) }),
    ...(readBy && { readBy }),
    ...((ours.unquotable || theirs.unquotable) && { unquotable: true }),
  };
  return isEqual(merged, ours) ? ours : merged;
}

const lastFinalTime = (turns: Turn[]): number => turns.findLast(({ provisional }) => !provisional)?.at ?? -1;

/**
 * A page shows only part of a chat. So provisional rows that `branch` lacks are kept, unless the site's JSON has later
 * turns.
 */
function withProvisionalRows(branch: Turn[], other: Turn[]): Turn[] {
  const ids = new Set(branch.map(({ id }) => id));
  if (other.every(({ id, provisional }) => !provisional || ids.has(id))) return branch;
  const knownTexts = new Set(branch.flatMap(({ role, text }) => (role === 'user' && text ? lettersOf(text) : [])));
  const exchanges = exchangesOf(other);
  const areKnown = exchanges.map(([{ id, text }]) => ids.has(id) || knownTexts.has(lettersOf(text)));
  const [before, after, finalUpTo]: [Turn[], Turn[], number] = [[], [], lastFinalTime(branch)];
  const firstKnown = areKnown.includes(true) ? areKnown.indexOf(true) : other[0]!.at < branch[0]!.at ? Infinity : 0;
  for (const [i, exchange] of exchanges.entries()) {
    const rows = exchange.filter(({ id, provisional, at }) => provisional && !ids.has(id) && at > finalUpTo);
    if (exchange[0].id === branch.at(-1)!.id) after.unshift(...rows);
    else if (!areKnown[i]) (i < firstKnown ? before : after).push(...rows);
  }
  return [...before, ...branch, ...after];
}

/** The branch with the latest turn from the site's JSON wins. Words that either store has blanked stay blanked. */
export function mergeBranch(ours: Turn[], theirs: Turn[]): Turn[] {
  if (ours.length === 0 || theirs.length === 0) return ours.length === 0 ? theirs : ours;
  const winner = best(
    [ours, theirs],
    lastFinalTime,
    (turns) => turns.length,
    (turns) => turns.at(-1)!.at,
    (turns) => turns.map(({ id }) => id).join(),
  );
  const [ourTurns, theirTurns] = [ours, theirs].map((turns) => new Map(turns.map((turn) => [turn.id, turn])));
  return withProvisionalRows(winner, winner === ours ? theirs : ours).map((turn) => {
    const [our, their] = [ourTurns!.get(turn.id), theirTurns!.get(turn.id)];
    return our && their ? mergeTurn(our, their) : turn;
  });
}
