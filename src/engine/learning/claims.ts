import type { Distilled } from '../../distil/statement';
import type { Chat, Turn } from '../../domain/chat';
import type { Entry, Source } from '../../domain/claim';
import type { Embedding } from '../../domain/model';
import { quantise } from '../../search/vectors';
import { shortHash } from '../../text/hash';
import { inLetters } from '../../text/letters';
import { isOnNeverList } from '../../text/never-list';
import { overlaps, slice, type Range } from '../../text/range';
import { isSensitive } from '../../text/sensitive';
import type { Change } from '../state/change';
import type { Ledger } from '../state/ledger';
import { tombstonesOn } from '../state/tombstones';
import { asExported, isStaleInstruction, spaceFor } from './placing';

export type Learned = Distilled['statements'][number] & { embedding: Embedding };

export const sourceOf = (chat: Chat, turn: Turn, range: Range): Source => ({
  chat: chat.key,
  turn: turn.id,
  quote: slice(turn.text, range),
  start: range.start,
  mark: { fingerprint: turn.fingerprint, at: turn.at, letters: inLetters(turn.text, range), restored: turn.restored },
});

export const entriesFrom = (ledger: Ledger, chat: Chat, turn: Turn): Entry[] =>
  ledger.fromChat(chat.key).filter(({ claim }) => claim.source!.turn === turn.id);

/** Makes a turn's claims what the reader now finds in it, except for those that the user has made their own. */
export function replaceClaims(change: Change, chat: Chat, turn: Turn, learned: Learned[]): void {
  const { ledger, profile } = change.state;
  const outdated = new Set(entriesFrom(ledger, chat, turn));
  const owned = [...outdated].filter((entry) => ledger.isUserOwned(entry));
  const barred = [
    ...owned.map(({ claim }) => claim.source!.mark.letters),
    ...tombstonesOn(change.state, turn).map(({ range }) => range),
  ];

  for (const statement of learned) {
    const { embedding, range, ...said } = statement;
    const source = sourceOf(chat, turn, range);
    if (
      isOnNeverList(said.text, embedding.topic, profile.settings) ||
      barred.some((letters) => overlaps(letters, source.mark.letters))
    )
      continue;
    const id = shortHash(JSON.stringify([chat.key, turn.id, turn.at, range, said]));
    const same = ledger.shelf.get(id);
    if (same) {
      outdated.delete(same);
      continue;
    }
    const held =
      (profile.settings.sensitive === 'ask' && isSensitive(said.text, embedding.topic)) ||
      isStaleInstruction(turn, embedding.topic, change.now);
    const space = spaceFor(chat, said.kind, embedding.topic);
    const actions =
      [...outdated].find(({ claim }) => overlaps(claim.source!.mark.letters, source.mark.letters))?.actions ?? [];
    const claim = { ...said, id, owner: chat.owner, space, at: turn.at, source, held };
    ledger.add(asExported(turn, { claim, actions, topic: embedding.topic }), quantise(embedding.vector));
  }
  ledger.remove([...outdated].filter((entry) => !owned.includes(entry)));
}
