import { kindsTakenBack } from '../../distil/commands';
import { distil, type Distilled } from '../../distil/distil';
import { distilListed } from '../../distil/listed';
import type { Embedding } from '../../domain/model';
import type { Job } from '../../store/tables';
import { isUnread, saveBranch } from '../capture/branch';
import { offTheRecord } from '../capture/withhold';
import type { Context } from '../context';
import { bury, forget } from '../forget';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { entriesFrom, replaceClaims, sourceOf } from './claims';
import { memoriesMeant } from './forget-request';

const TURNS_OF_CONTEXT = 4;

/** `embeddings` has one for each statement, then one for each request to forget. */
async function apply(
  change: Change,
  { chat, turns }: Transcript,
  index: number,
  distilled: Distilled,
  embeddings: Embedding[],
): Promise<void> {
  const { ledger, profile, jobs } = change.state;
  const turn = turns[index]!;
  const previous = turns.slice(0, index).findLast(({ role }) => role === 'user');
  const justSaid = previous ? entriesFrom(change, chat, previous) : [];
  const takenBack = kindsTakenBack(turn.text);
  const meant = distilled.forget.flatMap(({ target }, i) =>
    target
      ? memoriesMeant(change.state, { ...chat, at: turn.at }, target, embeddings[distilled.statements.length + i]!)
      : justSaid.flatMap(({ claim }) => ledger.memories.find(claim.id) ?? []),
  );

  const read = turns.with(index, { ...turn, readBy: profile.reader });
  await saveBranch(
    change,
    { chat, turns: distilled.offRecord ? offTheRecord(read, index) : read },
    jobs.get(chat.key)?.queuedAt,
  );
  if (meant.length > 0) {
    await forget(
      change,
      meant.flatMap(({ id }) => ledger.memories.find(id) ?? []),
    );
    // The request repeats what it wants gone.
    await bury(
      change,
      distilled.forget.map((range) => sourceOf(chat, turn, range)),
    );
  }
  ledger.remove(
    justSaid.filter(
      (entry) => ledger.shelf.get(entry.claim.id) && takenBack.includes(entry.claim.kind) && !ledger.isUserOwned(entry),
    ),
  );
  replaceClaims(
    change,
    chat,
    turn,
    distilled.statements.map((statement, i) => ({ ...statement, embedding: embeddings[i]! })),
  );
}

/** Distils the earliest unread message of a chat. Run twice, it gives the same claims. */
export async function readNextTurn(context: Context, job: Job): Promise<void> {
  const { chats, profile } = await context.state();
  const transcript = await chats.get(job.chat);
  const index = transcript?.turns.findIndex((turn) => isUnread(turn, profile.reader)) ?? -1;
  if (!transcript || index < 0) {
    return context.change((change) => (change.state.jobs.get(job.chat) === job ? change.endJob(job.chat) : undefined));
  }
  const turn = transcript.turns[index]!;
  const before = transcript.turns.slice(Math.max(0, index - TURNS_OF_CONTEXT), index);
  const spaceName = profile.spaces.find(({ id }) => id === transcript.chat.space)?.name || undefined;
  const distilled = turn.listed
    ? distilListed(turn)
    : await distil({ text: turn.text, at: turn.at, before, spaceName }, context.model);
  const texts = [
    ...distilled.statements.map(({ text }) => text),
    ...distilled.forget.map(({ target }) => target || turn.text),
  ];
  const embeddings = texts.length > 0 ? await context.model.embed(texts, 'bulk') : [];

  await context.change(async (change) => {
    const current = await change.state.chats.get(job.chat);
    const now = current?.turns[index];
    // While the model ran, the message may have been edited away or had words forgotten.
    if (current && now?.id === turn.id && now.text === turn.text && now.at === turn.at)
      await apply(change, current, index, distilled, embeddings);
  });
}
