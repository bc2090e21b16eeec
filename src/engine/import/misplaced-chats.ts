// Importing the same chats into another account puts right an import into the wrong one.
import { chunk } from 'es-toolkit';
import type { Chat } from '../../domain/chat';
import type { Entry } from '../../domain/claim';
import type { ImportRecord } from '../../domain/protocol/import';
import { withEdits } from '../removal/contexts';
import type { Change } from '../state/change';
import type { State } from '../state/state';

const CHATS_AT_ONCE = 50;

const chosenOwner = ({ profile }: State, { choices }: ImportRecord): string => choices.owner ?? profile.settings.owner;

/** In batches: those of these chats that are in another account only on an import's word, and the lines that came with them. */
export async function misplacedChats(state: State, record: ImportRecord, keys: string[]): Promise<string[][]> {
  const owner = chosenOwner(state, record);
  if (!owner) return [];
  const all = await state.chats.all();
  // A project that has been opened knows its account.
  const opened = new Set([...all.values()].flatMap(({ unseen, space }) => (unseen ? [] : space)));
  const isFixed = (space: string): boolean => opened.has(space) && state.profile.spaces.some(({ id }) => id === space);
  const isMisplaced = (chat?: Chat): chat is Chat =>
    Boolean(chat?.unseen && chat.turnCount > 0 && chat.owner !== owner && !isFixed(chat.space));
  const chats = keys.map((key) => all.get(key)).filter(isMisplaced);
  const imports = new Set(chats.flatMap((chat) => chat.imports ?? []));
  const lines = [...all.values()].filter(
    (chat) => chat.listed && isMisplaced(chat) && chat.imports?.some((id) => imports.has(id)),
  );
  return chunk(
    [...chats, ...lines].map(({ key }) => key),
    CHATS_AT_ONCE,
  );
}

/** A memory that the user has filed in another project stays there. */
export async function moveChats(change: Change, record: ImportRecord, keys: string[]): Promise<void> {
  const { ledger, chats, profile } = change.state;
  const owner = chosenOwner(change.state, record);
  const entries = new Set<Entry>();
  for (const key of keys) {
    const stored = await chats.get(key);
    if (!stored?.chat.unseen) continue;
    const { chat } = stored;
    const isProject = (space: string): boolean => profile.spaces.some(({ id }) => id === space);
    for (const entry of ledger.fromChat(key).flatMap(({ claim }) => withEdits(change.state, claim.id)))
      if (entry.claim.owner === chat.owner && !isProject(entry.claim.space)) entries.add(entry);
    if (profile.spaces.some((space) => space.id === chat.space && space.owner !== owner)) {
      change.setProfile({
        spaces: profile.spaces.map((space) => (space.id === chat.space ? { ...space, owner } : space)),
      });
      for (const entry of ledger.shelf.all()) if (entry.claim.space === chat.space) entries.add(entry);
    }
    await change.saveChat({ ...stored, chat: { ...chat, owner } });
    if (!chat.listed) record.moved = (record.moved ?? 0) + 1;
  }
  ledger.move([...entries], { owner });
}
