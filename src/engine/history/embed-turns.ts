import { uniq } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import { positionsIn, SPEAKERS, unembeddedRows, type TurnPosition } from '../../search/turns/shard';
import { quantise } from '../../search/vectors';
import { textToEmbed } from '../../search/turns/text-to-embed';
import type { Context } from '../context';
import type { State } from '../state/state';
import { reindexChat, repairIndex } from './repair';

/** A new message waits for the current batch, so a batch takes at most about a second. */
const BATCH_SIZE = 32;

/** The next turns to embed: the user's before any reply, and the most recently stored first. */
async function nextPositions({ turnIndex }: State): Promise<TurnPosition[]> {
  const shards = await turnIndex.shards();
  for (const speaker of SPEAKERS.keys()) {
    for (const stored of shards.filter(({ waiting }) => waiting[speaker]! > 0).toReversed()) {
      const shard = await stored.read();
      const positions = positionsIn(shard);
      const rows = unembeddedRows(shard, speaker).slice(-BATCH_SIZE);
      if (rows.length > 0) return rows.map((row) => positions[row]!);
    }
  }
  return [];
}

function turnsAt({ chats }: State, positions: TurnPosition[]): Promise<(Turn | undefined)[]> {
  const turnAt = chats.turnReader();
  return Promise.all(positions.map(({ chat, index }) => turnAt(chat, index)));
}

/** Repairs part of the index, or embeds one batch of turns. Returns whether there was any work. */
export async function embedTurns(context: Context): Promise<boolean> {
  if (await repairIndex(context, 'by-count')) return true;
  // This waits for earlier changes, because a restore or a sync may bring the missing vectors.
  const positions = await context.change((change) => nextPositions(change.state));
  const state = await context.state();
  if (positions.length === 0) return (await state.turnIndex.shards()).some(({ isDamaged }) => isDamaged);
  const turns = await turnsAt(state, positions);
  const embeddings = await context.model.embed(
    turns.map((turn) => (turn ? textToEmbed(turn) : '')),
    'bulk',
  );
  await context.change(async (change) => {
    const current = await turnsAt(change.state, positions);
    for (const [i, position] of positions.entries()) {
      // While the model ran, the turn may have been edited, or some of its words forgotten.
      if (current[i] && current[i].text === turns[i]?.text)
        change.state.turnIndex.setVector({ ...position, vector: quantise(embeddings[i]!.vector) });
    }
    // The index lists a turn that does not exist. Without a new index for that chat, this would repeat for ever.
    for (const chat of uniq(positions.filter((_, i) => !turns[i] && !current[i]).map((position) => position.chat)))
      await reindexChat(change.state, chat);
  });
  return true;
}
