// Importing the same chats into another account corrects an earlier import into the wrong account.
import { chunk } from 'es-toolkit';
import type { Chat } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { ImportRecord } from '../../domain/protocol/import';
import { siteKey } from '../../domain/scope';
import { PASTED } from '../../domain/site';
import type { Context } from '../context';
import { claimWithEdits } from '../removal/contexts';
import type { Change } from '../state/change';
import type { State } from '../state/state';

const CHATS_PER_BATCH = 50;

const chosenAccount = ({ profile }: State, { choices }: ImportRecord): string =>
  choices.owner ?? profile.settings.owner;

/**
 * Returns batches of the export's chats and list lines that are in another account only because an import put them
 * there.
 */
export async function misplacedChats(
  context: Context,
  record: ImportRecord,
  { sizes, statements }: RequestOf<'startImport'>,
): Promise<string[][]> {
  const state = await context.state();
  const owner = chosenAccount(state, record);
  if (!owner) return [];
  const all = await state.chats.all();
  // The account of a project that has been opened on the site is certain.
  const opened = new Set([...all.values()].flatMap(({ unseen, space }) => (unseen ? [] : space)));
  const imported = new Set((await context.store.list('imports')).flatMap(([, { spaces }]) => spaces));
  const isFixed = (space: string): boolean =>
    (opened.has(space) || !imported.has(space)) && state.profile.spaces.some(({ id }) => id === space);
  const isMisplaced = (chat?: Chat): chat is Chat =>
    Boolean(chat?.unseen && chat.turnCount > 0 && chat.owner !== owner && !isFixed(chat.space));
  const chats = Object.keys(sizes)
    .map((key) => all.get(key))
    .filter(isMisplaced);
  const lines = [...all.values()].filter((chat) => chat.listed && chat.site !== PASTED && isMisplaced(chat));
  // Claude exports projects and memories in separate zips that contain no chats.
  const projects = new Set(
    statements.flatMap(({ site, project }) => (typeof project === 'object' ? siteKey(site, project.id) : [])),
  );
  const imports = new Set(
    [...chats, ...lines.filter(({ space }) => projects.has(space))].flatMap((chat) => chat.imports ?? []),
  );
  return chunk(
    [...chats, ...lines.filter((line) => line.imports?.some((id) => imports.has(id)))].map(({ key }) => key),
    CHATS_PER_BATCH,
  );
}

/** A memory that the user moved to another project stays there. */
export async function moveChats(change: Change, record: ImportRecord, keys: string[]): Promise<void> {
  const { graph, chats, profile } = change.state;
  const owner = chosenAccount(change.state, record);
  const moving = new Set<StoredClaim>();
  for (const key of keys) {
    const stored = await chats.get(key);
    if (!stored?.chat.unseen) continue;
    const { chat } = stored;
    const isProject = (space: string): boolean => profile.spaces.some(({ id }) => id === space);
    for (const storedClaim of graph.fromChat(key).flatMap(({ claim }) => claimWithEdits(change.state, claim.id)))
      if (storedClaim.claim.owner === chat.owner && !isProject(storedClaim.claim.space)) moving.add(storedClaim);
    if (profile.spaces.some((space) => space.id === chat.space && space.owner !== owner)) {
      change.setProfile({
        spaces: profile.spaces.map((space) => (space.id === chat.space ? { ...space, owner } : space)),
      });
      for (const storedClaim of graph.claimIndex.all())
        if (storedClaim.claim.space === chat.space) moving.add(storedClaim);
    }
    await change.saveChat({ ...stored, chat: { ...chat, owner } });
    const count = chat.listed ? 'movedLines' : 'moved';
    record[count] = (record[count] ?? 0) + 1;
  }
  graph.move([...moving], { owner });
}
