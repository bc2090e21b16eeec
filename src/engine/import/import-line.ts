import { LIST_LINE_PREFIX } from '../../domain/claim';
import type { ImportRecord, ListLine, LineSkipReason } from '../../domain/protocol/import';
import { Refusal } from '../../domain/refusal';
import { isShared, NO_ACCOUNT, PERSONAL, siteKey, type Scope } from '../../domain/scope';
import { DAY } from '../../domain/time';
import { keyedHash } from '../../text/hash';
import { sanitiseTurns } from '../capture/sanitise';
import { saveBranch } from '../capture/branch';
import type { Change } from '../state/change';
import { isPausedAt } from '../state/pauses';
import { recordProject, openTranscript } from '../state/scopes';
import type { State } from '../state/state';
import type { LineChecker } from './check-line';
import type { KnownLines } from './known-lines';
import { lineDetailsOf, turnTextOf } from './line-turn';
import { accountFor } from './import-chat';
import { recordTurnsInImport } from './undo-import';

interface LineChecks {
  known: KnownLines;
  checkLine: LineChecker;
}

function destinationOf(
  { profile }: State,
  { site, project, into }: ListLine,
  record: ImportRecord,
): Scope & { name?: string } {
  const ofProject =
    typeof project === 'object' ? { space: siteKey(site, project.id), name: project.name ?? '' } : { space: PERSONAL };
  const wanted = into ?? { ...ofProject, owner: accountFor(profile, site, record) };
  if (isShared(wanted.space)) throw new Refusal('read-only', 'A shared space changes only through its packs.');
  const known = profile.spaces.find(({ id }) => id === wanted.space);
  // The first account may have been seen after the user chose the destination.
  return known
    ? { owner: known.owner, space: known.id }
    : { ...wanted, owner: wanted.owner || accountFor(profile, site, record) };
}

/** All undated lines get the import's time, which shows that they belong to the same list. */
function timeOf({ profile }: State, { at }: ListLine, record: ImportRecord): number {
  // Anything dated within a pause is dropped. The user asked for this import, so date it just before the pause.
  const pause = profile.pauses.find((one) => isPausedAt([one], record.at));
  return Math.min(at ?? Infinity, pause ? pause.from - 1 : record.at);
}

const lineId = ({ profile }: State, { owner, space }: Scope, text: string): string =>
  LIST_LINE_PREFIX + keyedHash(profile.hashKey, `${owner}/${space}/${text}`);

/** A line that was moved to this account keeps the id that it got in the other account. */
async function storedId(state: State, site: string, scope: Scope, text: string): Promise<string> {
  const chats = await state.chats.all();
  const accounts = [scope.owner, NO_ACCOUNT, ...state.profile.owners.map(({ id }) => id)];
  const ids = accounts.map((owner) => lineId(state, { ...scope, owner }, text));
  return ids.find((id) => chats.get(siteKey(site, id))?.owner === scope.owner) ?? ids[0]!;
}

async function storeLine(
  change: Change,
  record: ImportRecord,
  line: ListLine,
  { known, checkLine }: LineChecks,
): Promise<LineSkipReason | undefined> {
  const { state } = change;
  const { site, origin, title, writtenIn } = line;
  const [{ name, ...scope }, text] = [destinationOf(state, line, record), turnTextOf(line)];
  const id = await storedId(state, site, scope, text);
  const stored = await openTranscript(state, { site, account: '', chatId: id, project: 'none' });
  const { key } = stored.chat;
  // The same words with a later date count as a repetition.
  const isSaidAgain = !line.exported && (line.at ?? 0) > (known(scope, line) ?? Infinity) + DAY;
  if (state.jobs.has(key) || state.graph.fromChat(key).length > 0 || (known(scope, line) && !isSaidAgain)) {
    if (writtenIn && stored.turns.length > 0 && !stored.chat.writtenIn)
      await change.saveChat({ ...stored, chat: { ...stored.chat, writtenIn } });
    await recordTurnsInImport(change, key, record.id, [id]);
    return 'known';
  }
  const verdict = checkLine(line);
  if (verdict === 'forbidden' || (verdict === 'forgotten' && !line.isRestored)) return verdict;
  const restored = verdict === 'new' ? undefined : { at: change.now, isPicked: true };

  const at = timeOf(state, line, record);
  const captured = [{ id, role: 'user' as const, text, at }];
  const admitted = sanitiseTurns(state, { captured, title, stored: [], provisional: false, now: change.now, restored });
  const turn = {
    ...admitted.turns[0]!,
    listed: origin,
    line: lineDetailsOf(line, { at }, record),
    importedBy: record.id,
  };
  const chat = {
    ...stored.chat,
    ...scope,
    title: admitted.title,
    updatedAt: at,
    pauses: [],
    listed: true,
    unseen: true,
    imports: [record.id],
    writtenIn,
  };
  if (name !== undefined) {
    record.spaces.push(scope.space);
    recordProject(change, scope, name);
  }
  await saveBranch(change, { chat, turns: [turn] }, Math.min(at, change.now - DAY));
  return undefined;
}

/** Stores a line of a list, or counts the reason for skipping it. */
export async function importLine(
  change: Change,
  record: ImportRecord,
  line: ListLine,
  checks: LineChecks,
): Promise<void> {
  const skipped = await storeLine(change, record, line, checks);
  if (skipped) record.skippedLines = { ...record.skippedLines, [skipped]: (record.skippedLines?.[skipped] ?? 0) + 1 };
  else record.statements++;
}
