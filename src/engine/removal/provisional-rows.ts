// A row read from the page is dated by the browser's clock, so the site may later give its message a time that the
// tombstones do not cover. Forgetting a row therefore also leaves a row tombstone, which names the message by its chat
// and fingerprint. When the site's copy arrives, it gets an ordinary tombstone for its real time.
import { groupBy } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import { hintOf, type Tombstone } from '../../domain/tombstone';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import type { State } from '../state/state';
import { WORDS } from '../state/tombstone-table';
import { addTombstone, fingerprintsOf, tombstonesOn, tombstonesOnId } from '../state/tombstones';
import { commitTasksOf, sweepAtCommit, sweepWordsAtCommit } from './commit-tasks';

/** How much earlier than its row the site may date a message. */
const CLOCK_TOLERANCE_MS = 5 * 60_000;

/** By the id of each provisional turn: its message, and the time of the last turn before it that the site has dated. */
function provisionalTurns(turns: Turn[]): Map<string, { message: Turn; from: number }> {
  const found = new Map<string, { message: Turn; from: number }>();
  let [message, from]: [Turn | undefined, number] = [undefined, 0];
  for (const turn of turns) {
    if (turn.role === 'user') message = turn;
    if (!turn.provisional) from = turn.at;
    else if (message?.provisional && message.fingerprint) found.set(turn.id, { message, from });
  }
  return found;
}

/** A merge adds none, because it may withhold a row only on the strength of the row's guessed time. */
export async function addRowTombstones(change: Change): Promise<void> {
  const { forgotten, isMerge } = commitTasksOf(change);
  if (isMerge || change.isLocal) return;
  for (const [key, parts] of Object.entries(groupBy(forgotten, ({ chat }) => chat))) {
    const before = change.chatsBefore.get(key) ?? (await change.state.chats.get(key));
    const rows = provisionalTurns(before?.turns ?? []);
    for (const { turn, what } of parts.filter((part) => rows.has(part.turn))) {
      const { message, from } = rows.get(turn)!;
      addTombstone(change.state, 'rows', key, { ...what, from, at: message.at, fingerprint: message.fingerprint });
    }
  }
}

/**
 * The site's copy of a row is the first message with the same words after the turns that were already dated. A withheld
 * message has no fingerprint and may be that copy, so the search stops there: a later match may be a new message.
 * A match that is older than the row is ignored too, because it may be an earlier message.
 */
function indexOfSiteCopy(state: State, turns: Turn[], { from = 0, at, fingerprint }: Tombstone): number {
  const index = turns.findIndex(
    (turn) =>
      turn.role === 'user' &&
      !turn.provisional &&
      turn.at > from &&
      (turn.withheld || fingerprintsOf(state, turn).includes(fingerprint!)),
  );
  const copy = turns[index];
  return copy && !copy.withheld && !copy.restored && copy.at >= at - CLOCK_TOLERANCE_MS ? index : -1;
}

function coverPassage(change: Change, chat: string, message: Turn, row: Tombstone): void {
  const { range, phrase, keepsWords, isBulk } = row;
  const isCovered = tombstonesOn(change.state, message).some(
    (one) => one.range.start <= range!.start && one.range.end >= range!.end && (keepsWords || !one.keepsWords),
  );
  if (isCovered) return;
  const tombstone = { from: message.at, at: message.at, range, phrase, keepsWords, isBulk, hint: hintOf(chat) };
  for (const fingerprint of fingerprintsOf(change.state, message)) change.state.tombstones.add(fingerprint, tombstone);
  sweepAtCommit(change, [chat]);
}

function coverWord(change: Change, chat: string, at: number, { phrase }: Tombstone): void {
  const { tombstones } = change.state;
  const isCovered = tombstones
    .get(WORDS)
    .some((word) => word.phrase!.hash === phrase!.hash && word.at >= at && (word.only?.includes(chat) ?? true));
  if (isCovered) return;
  tombstones.add(WORDS, { at, phrase, only: [chat] });
  sweepAtCommit(change, [chat]);
  sweepWordsAtCommit(change);
}

/** Extends what was forgotten in this chat's rows to the site's copies of them. */
export function applyRowTombstones(change: Change, { chat, turns }: Transcript): void {
  for (const row of tombstonesOnId(change.state, 'rows', chat.key)) {
    const index = indexOfSiteCopy(change.state, turns, row);
    if (index < 0) continue;
    const [message, next] = [turns[index]!, turns[index + 1]];
    if (row.range) coverPassage(change, chat.key, message, row);
    else coverWord(change, chat.key, next?.role === 'assistant' ? next.at : message.at, row);
  }
}
