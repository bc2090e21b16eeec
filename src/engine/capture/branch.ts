import type { Turn } from '../../domain/chat';
import { sameScope, siteKey } from '../../domain/scope';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';

export const isUnread = (turn: Turn, reader: string): boolean =>
  turn.role === 'user' && !turn.withheld && turn.readBy !== reader;

/** Stores a chat's active branch, and brings its claims and its job into line with it. */
export async function saveBranch(change: Change, { chat, turns }: Transcript, queuedAt = change.now): Promise<void> {
  const { ledger, profile, jobs, chats } = change.state;
  const before = await chats.get(chat.key);
  const standing = new Set(turns.filter((turn) => !turn.withheld).map(({ id }) => id));
  const withdrawn = ledger
    .fromChat(chat.key)
    .filter((entry) => !standing.has(entry.claim.source!.turn) && !ledger.isUserOwned(entry));
  ledger.remove(withdrawn);
  if (before && !sameScope(before.chat, chat)) {
    const unfiled = ledger.fromChat(chat.key).filter(({ actions }) => !actions.some(({ type }) => type === 'move'));
    // What an import gave to an account on another site was meant for that one.
    if (before.chat.owner.startsWith(siteKey(chat.site, '')) || before.chat.owner === chat.owner)
      ledger.move(unfiled, { owner: chat.owner, space: chat.space });
  }
  await change.saveChat({ chat, turns });
  if (turns.some((turn) => isUnread(turn, profile.reader))) change.setJob({ chat: chat.key, queuedAt, failures: 0 });
  else if (jobs.has(chat.key)) change.endJob(chat.key);
}
