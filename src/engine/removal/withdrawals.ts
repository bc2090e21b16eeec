import { difference, groupBy } from 'es-toolkit';
import type { Claim } from '../../domain/claim';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { isWithdrawn, presenceCountOf, markReturned, markWithdrawn, type ChatPart } from '../state/presence-counts';

const partsOf = (kind: 'turn' | 'edit' | 'claim', items: { id: string }[]): ChatPart[] =>
  items.map(({ id }): ChatPart => `${kind}/${id}`);

const textPartsOf = ({ chat, turns }: Transcript): ChatPart[] => [
  ...partsOf('turn', turns),
  ...chat.sent.map(({ key }): ChatPart => `sent/${key}`),
];

/**
 * Records in `Chat.lives` what was withdrawn or came back, so that other stores do the same. Forgotten claims have
 * tombstones instead.
 */
export async function recordWithdrawals(change: Change, withdrawnClaims: Claim[]): Promise<void> {
  const { chats, graph } = change.state;
  const learned = withdrawnClaims.filter(({ id, source }) => source && !graph.claimIndex.get(id));
  const goneByChat = groupBy(learned, ({ source }) => source!.chat);
  for (const key of new Set([...change.chatsBefore.keys(), ...Object.keys(goneByChat)])) {
    const after = await chats.get(key);
    if (!after) continue;
    const before = change.chatsBefore.get(key) ?? after;
    let { lives } = after.chat;
    const keptIds = new Set(after.turns.map(({ id }) => id));
    // Removing all of a chat's turns keeps their claims, so that is not counted as an edit.
    const editedAway = before.turns.filter(({ id }) => !keptIds.has(id) && !isWithdrawn(lives, `turn/${id}`));
    if (after.turns.length > 0) lives = markWithdrawn(lives, partsOf('edit', editedAway));
    lives = markWithdrawn(lives, difference(textPartsOf(before), textPartsOf(after)));

    const claims = graph.fromChat(key).map(({ claim }) => claim);
    const gone = (goneByChat[key] ?? []).filter(({ id }) => !isWithdrawn(lives, `claim/${id}`));
    lives = markWithdrawn(lives, partsOf('claim', gone));
    // Kept claims of the same message get a higher count than removed ones, so that two stores never withdraw each
    // other's claims.
    const staying = groupBy(claims, ({ source }) => `:${source!.turn}`);
    for (const { id, source } of gone)
      lives = markReturned(
        lives,
        partsOf('claim', staying[`:${source!.turn}`] ?? []),
        presenceCountOf(lives, `claim/${id}`),
      );
    if (lives)
      lives = markReturned(lives, [
        ...textPartsOf(after),
        ...partsOf('edit', after.turns),
        ...partsOf('claim', claims),
      ]);
    if (lives !== after.chat.lives) await change.saveChat({ ...after, chat: { ...after.chat, lives } });
  }
}
