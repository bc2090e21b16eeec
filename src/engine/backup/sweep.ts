// What was forgotten or undone in the store that made a backup goes from this one too.
import { differenceBy, uniqBy } from 'es-toolkit';
import type { Tombstone, Turn } from '../../domain/chat';
import type { Entry } from '../../domain/claim';
import { scrubSentLog, unquote } from '../removal/sent-log';
import type { Change } from '../state/change';
import { withoutWords } from '../state/forgotten-words';
import { withoutForgotten } from '../state/tombstones';
import { withRepliesWithheld } from '../state/withheld';
import { barById, tombstonesAgainst, withoutUndone } from './merge-claim';
import { readingAhead } from './read-ahead';

const CHATS_AT_ONCE = 100;

const identityOf = ({ at, range, keepsWords }: Tombstone): string =>
  [at, range.start, range.end, Boolean(keepsWords)].join();

/** Says whether any was new. */
export function addTombstones(change: Change, fingerprint: string, tombstones: Tombstone[]): boolean {
  const added = differenceBy(
    uniqBy(tombstones, identityOf),
    change.state.tombstones.get(fingerprint) ?? [],
    identityOf,
  );
  for (const tombstone of added) change.addTombstone(fingerprint, tombstone);
  return added.length > 0;
}

/** A turn that both stores had shows which fingerprints mean one message. Its copies may know only one of them. */
async function shareTombstones(change: Change, key: string): Promise<void> {
  for (const { fingerprint, aliases = [] } of (await change.state.chats.get(key))!.turns) {
    const tombstones = [fingerprint, ...aliases].flatMap((one) => change.state.tombstones.get(one) ?? []);
    for (const one of [fingerprint, ...aliases]) addTombstones(change, one, tombstones);
  }
}

async function sweepClaims(change: Change, entries: Entry[], turns: Map<string | undefined, Turn>): Promise<void> {
  const forbidden = entries
    .map((entry) => ({
      entry,
      against: tombstonesAgainst(change.state, entry.claim, turns.get(entry.claim.source?.turn)),
    }))
    .filter(({ against }) => against.length > 0);
  // Not `discard`, whose tombstones would be dated now, and so forbid what has been said afresh in the meantime.
  change.state.ledger.remove(forbidden.map(({ entry }) => entry));
  for (const { entry, against } of forbidden) barById(change, entry.claim, against[0]!);
  const forgotten = forbidden.flatMap(({ entry, against }) =>
    against.every(({ keepsWords }) => keepsWords) ? [] : entry,
  );
  if (forgotten.length === 0) return;
  await scrubSentLog(change, forgotten);
  await unquote(
    change,
    forgotten.flatMap(({ claim }) => claim.source?.chat ?? []),
  );
}

function sweepActions({ state }: Change): void {
  for (const entry of state.ledger.shelf.all()) {
    const actions = withoutUndone(state, entry.actions);
    if (actions.length < entry.actions.length) state.ledger.update(entry, { actions });
  }
}

async function sweepChat(change: Change, key: string): Promise<void> {
  const { chats, ledger } = change.state;
  const before = (await chats.get(key))!;
  await sweepClaims(change, ledger.fromChat(key), new Map(before.turns.map((turn) => [turn.id, turn])));
  const current = (await chats.get(key))!;
  const left = withRepliesWithheld(current.turns.map((turn) => withoutForgotten(change.state, turn)));
  const { chat, turns } = withoutWords(change.state, { ...current, turns: left });
  if (chat === current.chat && turns.every((turn, i) => turn === current.turns[i])) return;
  await change.saveChat({ chat, turns });
  await unquote(change, [key]);
}

/** Goes through all chats twice, some at a time, and says where to go on. */
export async function sweepSome(change: Change, from: number): Promise<number | undefined> {
  const { chats, ledger } = change.state;
  const keys = [...(await chats.all()).keys()].toSorted();
  const steps = [shareTombstones, sweepChat].flatMap((pass) => keys.map((key) => ({ pass, key })));
  for (const { pass, key } of readingAhead(chats, steps.slice(from, from + CHATS_AT_ONCE), (step) => step.key))
    await pass(change, key);
  if (from + CHATS_AT_ONCE < steps.length) return from + CHATS_AT_ONCE;
  await sweepClaims(change, ledger.shelf.all(), new Map());
  sweepActions(change);
  return undefined;
}
