import { uniq } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import { placesIn, SPEAKERS, unembeddedRows, type TurnPlace } from '../../search/turns/shard';
import { quantise } from '../../search/vectors';
import { gistOf } from '../../search/turns/gist';
import type { Context } from '../context';
import type { State } from '../state/state';
import { indexAfresh, repairSome } from './repair';

/** About a second of the model's time, which is how long a new message may wait to be read. */
const EMBEDDED_AT_ONCE = 32;

/** The user's turns come before any reply, and within each the most recently stored. */
async function nextPlaces({ turnIndex }: State): Promise<TurnPlace[]> {
  const shards = await turnIndex.shards();
  for (const speaker of SPEAKERS.keys()) {
    for (const stored of shards.filter(({ waiting }) => waiting[speaker]! > 0).toReversed()) {
      const shard = await stored.read();
      const places = placesIn(shard);
      const rows = unembeddedRows(shard, speaker).slice(-EMBEDDED_AT_ONCE);
      if (rows.length > 0) return rows.map((row) => places[row]!);
    }
  }
  return [];
}

function turnsAt({ chats }: State, places: TurnPlace[]): Promise<(Turn | undefined)[]> {
  const turnAt = chats.turnReader();
  return Promise.all(places.map(({ chat, index }) => turnAt(chat, index)));
}

/** Mends a little of the index or gives some turns their vectors, and says whether there was any such work. */
export async function embedTurns(context: Context): Promise<boolean> {
  if (await repairSome(context, 'by-count')) return true;
  // Behind the changes that are waiting, which may bring vectors with them.
  const places = await context.change((change) => nextPlaces(change.state));
  const state = await context.state();
  if (places.length === 0) return (await state.turnIndex.shards()).some(({ isDamaged }) => isDamaged);
  const turns = await turnsAt(state, places);
  const embeddings = await context.model.embed(
    turns.map((turn) => (turn ? gistOf(turn) : '')),
    'bulk',
  );
  await context.change(async (change) => {
    const current = await turnsAt(change.state, places);
    for (const [i, place] of places.entries()) {
      // While the model ran, the turn may have been edited away or had words forgotten.
      if (current[i] && current[i].text === turns[i]?.text)
        change.state.turnIndex.setVector({ ...place, vector: quantise(embeddings[i]!.vector) });
    }
    // Missing both times, so the index is wrong about that chat and would ask for it for ever.
    for (const chat of uniq(places.filter((_, i) => !turns[i] && !current[i]).map((place) => place.chat)))
      await indexAfresh(change.state, chat);
  });
  return true;
}
