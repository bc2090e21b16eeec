// The turns of one chat as two stores have them. The result is the same whichever is ours.
import { isEqual, orderBy, union } from 'es-toolkit';
import type { Pause, Turn } from '../../domain/chat';
import { BLANK, lettersOf } from '../../text/letters';
import { exchangesOf } from '../capture/tail';
import { isPausedAt } from '../state/pauses';
import { withheld } from '../state/withheld';

/** Format 1 did not say why a turn is empty. */
export function withPausesMarked(turns: Turn[], pauses: Pause[]): Turn[] {
  let wasPaused = false;
  return turns.map((turn) => {
    wasPaused = isPausedAt(pauses, turn.at) || (turn.role === 'assistant' && wasPaused);
    return turn.withheld && turn.wasPaused === undefined && wasPaused ? { ...turn, wasPaused } : turn;
  });
}

const withBlanksOf = (text: string, other: string): string =>
  other.includes(BLANK) ? text.replace(/[^]/g, (unit, i: number) => (other[i] === BLANK ? BLANK : unit)) : text;

const best = <Item>(items: Item[], ...ranks: ((item: Item) => unknown)[]): Item =>
  orderBy(items as (Item & object)[], ranks, ['desc'])[0]!;

/** The site's record beats a row from the page, and a row that was seen being sent beats one that was found there. */
const surest = (ours: Turn, theirs: Turn): Turn =>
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
  const [ourRestoring, theirRestoring] = [ours.restored?.at ?? 0, theirs.restored?.at ?? 0];
  if (ourRestoring !== theirRestoring) return ourRestoring > theirRestoring ? ours : theirs;
  if (ours.wasPaused !== theirs.wasPaused && (ours.wasPaused || theirs.wasPaused))
    return ours.wasPaused ? theirs : ours;
  const sure = surest(ours, theirs);
  if (ours.withheld || theirs.withheld) return withheld(sure, ours.wasPaused);
  const isSame = ours.text.length === theirs.text.length && isSameText(ours.text, theirs.text);
  if (!isSame) return surest(theirs, ours) === sure ? sure : best([ours, theirs], (turn) => turn.text);

  const text = withBlanksOf(ours.text, theirs.text);
  const known = union([ours.fingerprint, ...(ours.aliases ?? [])], [theirs.fingerprint, ...(theirs.aliases ?? [])]);
  const readBy = sure.readBy ?? (ours.at === theirs.at ? theirs.readBy : undefined);
  const merged = {
    ...sure,
    text,
    ...(text.includes(BLANK) && { aliases: known.filter((one) => one !== sure.fingerprint) }),
    ...(readBy && { readBy }),
    ...((ours.unquotable || theirs.unquotable) && { unquotable: true }),
  };
  return isEqual(merged, ours) ? ours : merged;
}

const firmUpTo = (turns: Turn[]): number => turns.findLast(({ provisional }) => !provisional)?.at ?? -1;

/** Rows of a page show only part of a chat, so those that `branch` lacks stay unless the site's record goes beyond them. */
function withRowsOf(branch: Turn[], other: Turn[]): Turn[] {
  const ids = new Set(branch.map(({ id }) => id));
  if (other.every(({ id, provisional }) => !provisional || ids.has(id))) return branch;
  const said = new Set(branch.flatMap(({ role, text }) => (role === 'user' && text ? lettersOf(text) : [])));
  const exchanges = exchangesOf(other);
  const areKnown = exchanges.map(([{ id, text }]) => ids.has(id) || said.has(lettersOf(text)));
  const [before, after, firmEnd]: [Turn[], Turn[], number] = [[], [], firmUpTo(branch)];
  const firstKnown = areKnown.includes(true) ? areKnown.indexOf(true) : other[0]!.at < branch[0]!.at ? Infinity : 0;
  for (const [i, exchange] of exchanges.entries()) {
    const rows = exchange.filter(({ id, provisional, at }) => provisional && !ids.has(id) && at > firmEnd);
    if (exchange[0].id === branch.at(-1)!.id) after.unshift(...rows);
    else if (!areKnown[i]) (i < firstKnown ? before : after).push(...rows);
  }
  return [...before, ...branch, ...after];
}

/** The branch that the site's record carries furthest stands, without any word that either store has dropped. */
export function mergeBranch(ours: Turn[], theirs: Turn[]): Turn[] {
  if (ours.length === 0 || theirs.length === 0) return ours.length === 0 ? theirs : ours;
  const standing = best(
    [ours, theirs],
    firmUpTo,
    (turns) => turns.length,
    (turns) => turns.at(-1)!.at,
    (turns) => turns.map(({ id }) => id).join(),
  );
  const [ourTurns, theirTurns] = [ours, theirs].map((turns) => new Map(turns.map((turn) => [turn.id, turn])));
  return withRowsOf(standing, standing === ours ? theirs : ours).map((turn) => {
    const [our, their] = [ourTurns!.get(turn.id), theirTurns!.get(turn.id)];
    return our && their ? mergeTurn(our, their) : turn;
  });
}
