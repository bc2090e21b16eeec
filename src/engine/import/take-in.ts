import type { ImportedChat, ImportRecord } from '../../domain/protocol/import';
import { DAY } from '../../domain/time';
import type { Profile } from '../../store/tables';
import { saveBranch } from '../capture/branch';
import { receive } from '../capture/receive';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { importOwner, noteProject, openTranscript } from '../state/scopes';
import { withoutForgotten } from '../state/tombstones';

/** An export must not replace what has been seen since it was made, nor what a later export brought. */
function hasNews({ turns }: ImportedChat, { chat, turns: stored }: Transcript): boolean {
  const firm = stored.filter(({ provisional }) => !provisional);
  const endsAt = turns.reduce((latest, { at = 0 }) => Math.max(latest, at), 0);
  if (chat.capturedAt > endsAt) return false;
  const continues = turns.length > firm.length && firm.every(({ id }, i) => id === turns[i]!.id);
  return continues || (endsAt > firm.at(-1)!.at && turns.at(-1)!.id !== firm.at(-1)!.id);
}

export const ownerFor = (profile: Profile, site: string, { choices, owner }: ImportRecord): string =>
  choices.owner ?? importOwner(profile, site, owner);

/** Stores an imported chat as a captured one is stored, and says how many turns that added. */
export async function takeIn(change: Change, record: ImportRecord, imported: ImportedChat): Promise<number> {
  const { state, now } = change;
  const { site, id, url, project } = imported;
  const opened = await openTranscript(state, { site, account: '', chatId: id, project });
  if (!hasNews(imported, opened)) return 0;
  const isNew = !(await state.chats.get(opened.chat.key));
  // An export names no account that a page would recognise.
  const ofProject = state.profile.spaces.find((space) => space.id === opened.chat.space)?.owner;
  const owner = ofProject || ownerFor(state.profile, site, record);
  const known = isNew ? { ...opened.chat, owner, unseen: true } : opened.chat;

  const { chat, turns } = await receive(
    change,
    { ...opened, chat: { ...known, url: known.url || url } },
    { ...imported, from: 'export' },
  );
  const storedIds = new Set(opened.turns.map((turn) => turn.id));
  const added = new Set(turns.filter((turn) => !storedIds.has(turn.id)));
  if ([...added].every(({ withheld }) => withheld) && !isNew) return 0;
  if (isNew && typeof project === 'object' && !state.profile.spaces.some((space) => space.id === chat.space)) {
    record.spaces.push(chat.space);
    noteProject(change, chat, project.name);
  }
  // Turns that replace rows from the screen were the user's before the import, and must outlive its undoing.
  const canBeUndone = !opened.turns.some(({ provisional }) => provisional);
  await saveBranch(
    change,
    {
      chat: canBeUndone ? { ...chat, imports: [...(chat.imports ?? []), record.id] } : chat,
      turns: turns.map((turn) =>
        added.has(turn) ? withoutForgotten(state, { ...turn, importedBy: record.id }) : turn,
      ),
    },
    state.jobs.get(chat.key)?.queuedAt ?? Math.min(chat.updatedAt, now - DAY),
  );
  return added.size;
}
