import { union } from 'es-toolkit';
import type { Chat, Turn } from '../../domain/chat';
import type { ImportedChat, ImportRecord } from '../../domain/protocol/import';
import { DAY } from '../../domain/time';
import type { Profile } from '../../store/tables';
import { saveBranch } from '../capture/branch';
import { prepareTranscript } from '../capture/receive';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { isPausedAt } from '../state/pauses';
import { importAccount, recordProject, openTranscript } from '../state/scopes';
import type { State } from '../state/state';
import { forgottenPeriods } from '../state/tombstones';

/** An export must not replace turns that were captured after it was made, or that a newer export added. */
function hasNewTurns({ turns }: ImportedChat, { chat, turns: stored }: Transcript): boolean {
  const final = stored.filter(({ provisional }) => !provisional);
  const endsAt = turns.reduce((latest, { at = 0 }) => Math.max(latest, at), 0);
  if (chat.capturedAt > endsAt) return false;
  const continues = turns.length > final.length && final.every(({ id }, i) => id === turns[i]!.id);
  return continues || (endsAt > final.at(-1)!.at && turns.at(-1)!.id !== final.at(-1)!.id);
}

export const accountFor = (profile: Profile, site: string, { choices, owner }: ImportRecord): string =>
  choices.owner ?? importAccount(profile, site, owner);

/** An export's account id does not match the site's, so a new chat gets the import's account. */
function withImportAccount({ profile }: State, chat: Chat, record: ImportRecord): Chat {
  const ofProject = profile.spaces.find((space) => space.id === chat.space)?.owner;
  return { ...chat, owner: ofProject || accountFor(profile, chat.site, record), unseen: true };
}

/** Saves a branch in which `added` are the imported turns. Returns how many of them have text. */
async function save(
  change: Change,
  record: ImportRecord,
  { project }: ImportedChat,
  { chat, turns }: Transcript,
  added: Set<Turn>,
): Promise<number> {
  const { state, now } = change;
  const before = (await state.chats.get(chat.key))?.turns ?? [];
  const space = state.profile.spaces.find(({ id }) => id === chat.space);
  if (before.length === 0 && typeof project === 'object' && !space?.name) {
    if (!space) record.spaces.push(chat.space);
    recordProject(change, chat, project.name);
  }
  // Turns that replace rows read from the screen were here before the import, so undoing it must keep them.
  const canBeUndone = !before.some(({ provisional }) => provisional);
  await saveBranch(
    change,
    {
      chat: canBeUndone ? { ...chat, imports: union(chat.imports ?? [], [record.id]) } : chat,
      turns: turns.map((turn) => (added.has(turn) ? { ...turn, importedBy: record.id } : turn)),
    },
    state.jobs.get(chat.key)?.queuedAt ?? Math.min(chat.updatedAt, now - DAY),
  );
  return [...added].filter(({ withheld }) => !withheld).length;
}

/** Stores an imported chat the same way as a captured one. Returns the number of messages added. */
export async function importChat(change: Change, record: ImportRecord, imported: ImportedChat): Promise<number> {
  const { state } = change;
  const { site, id, url, project } = imported;
  const opened = await openTranscript(state, { site, account: '', chatId: id, project });
  if (!hasNewTurns(imported, opened)) return 0;
  const isNew = !(await state.chats.get(opened.chat.key));
  const known =
    isNew || (opened.chat.unseen && opened.turns.length === 0)
      ? withImportAccount(state, opened.chat, record)
      : opened.chat;
  const received = await prepareTranscript(
    change,
    { ...opened, chat: { ...known, url: known.url || url } },
    { ...imported, from: 'export' },
  );
  const storedIds = new Set(opened.turns.map((turn) => turn.id));
  const added = new Set(received.turns.filter((turn) => !storedIds.has(turn.id)));
  if ([...added].every(({ withheld }) => withheld) && !isNew) return 0;
  return save(change, record, imported, received, added);
}

export const wasErased = (state: State, chat: string, { withheld, at, restored }: Turn): boolean =>
  Boolean(withheld) && isPausedAt(forgottenPeriods(state, chat, restored), at);

/**
 * Restores messages that were erased with their chat, their space or an hour. What was forgotten individually stays
 * forgotten.
 */
export async function restoreErasedChat(change: Change, record: ImportRecord, imported: ImportedChat): Promise<number> {
  const { state, now } = change;
  const { site, id, url, project } = imported;
  const stored = await openTranscript(state, { site, account: '', chatId: id, project });
  const isAccountKnown = state.profile.owners.some((account) => account.id === stored.chat.owner);
  const keepsPlace = stored.turns.length > 0 || (isAccountKnown && !stored.chat.unseen && stored.chat.capturedAt > 0);
  const chat = keepsPlace ? stored.chat : withImportAccount(state, stored.chat, record);
  const whole = await prepareTranscript(
    change,
    { chat: { ...chat, url: chat.url || url }, turns: [] },
    { ...imported, from: 'export', restored: { at: now } },
  );
  const byId = new Map(whole.turns.map((turn) => [turn.id, turn]));
  const turns =
    stored.turns.length > 0
      ? stored.turns.map((turn) => (wasErased(state, chat.key, turn) && byId.get(turn.id)) || turn)
      : whole.turns;
  const added = new Set(turns.filter((turn) => byId.get(turn.id) === turn));
  if ([...added].every(({ withheld }) => withheld)) return 0;
  return save(
    change,
    record,
    imported,
    { chat: { ...whole.chat, sent: chat.sent, updatedAt: turns.at(-1)!.at }, turns },
    added,
  );
}
