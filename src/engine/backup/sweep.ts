// What was forgotten or undone in the store that made a backup goes from this one too.
import { sweepChatsAtCommit } from '../removal/pending';
import { sweepClaims } from '../removal/sweep';
import type { Change } from '../state/change';
import { withoutUndone } from './merge-claim';
import { readingAhead } from './read-ahead';

const CHATS_AT_ONCE = 100;

/** A turn that both stores had shows which fingerprints mean one message. Its copies may know only one of them. */
async function shareTombstones(change: Change, key: string): Promise<void> {
  for (const { fingerprint, aliases = [] } of (await change.state.chats.get(key))!.turns) {
    const tombstones = [fingerprint, ...aliases].flatMap((one) => change.state.tombstones.get(one) ?? []);
    for (const one of [fingerprint, ...aliases])
      for (const tombstone of tombstones) change.state.tombstones.add(one, tombstone);
  }
}

function sweepActions({ state }: Change): void {
  for (const entry of state.ledger.shelf.all()) {
    const actions = withoutUndone(state, entry.actions);
    if (actions.length < entry.actions.length) state.ledger.update(entry, { actions });
  }
}

/** Goes through all chats twice, some at a time, and says where to go on. */
export async function sweepSome(change: Change, from: number): Promise<number | undefined> {
  const { chats } = change.state;
  const keys = [...(await chats.all()).keys()].toSorted();
  const sweep = async (_: Change, key: string): Promise<void> => sweepChatsAtCommit(change, [key]);
  const steps = [shareTombstones, sweep].flatMap((pass) => keys.map((key) => ({ pass, key })));
  for (const { pass, key } of readingAhead(chats, steps.slice(from, from + CHATS_AT_ONCE), (step) => step.key))
    await pass(change, key);
  if (from + CHATS_AT_ONCE < steps.length) return from + CHATS_AT_ONCE;
  sweepClaims(change.state, change.state.ledger.shelf.all());
  sweepActions(change);
  return undefined;
}
