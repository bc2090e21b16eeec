import { distil } from '../../distil/distil';
import { distilListed } from '../../distil/listed';
import type { Distilled } from '../../distil/claim-draft';
import type { Embedding } from '../../domain/model';
import type { Job } from '../../store/tables';
import { isUnread, saveBranch } from '../capture/branch';
import type { Context } from '../context';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { claimsFromTurn, isUnwanted, replaceClaims } from './claims';
import { embedClaims } from './embed';
import { applyRequests, embedRequests } from './requests';
import { claimsTakenBack } from './taken-back';

const TURNS_OF_CONTEXT = 4;

/** `embeddings` has one for each draft. */
async function apply(
  change: Change,
  { chat, turns }: Transcript,
  index: number,
  distilled: Distilled,
  embeddings: Embedding[],
): Promise<void> {
  const { graph, profile, jobs } = change.state;
  const turn = turns[index]!;
  const previous = turns.slice(0, index).findLast(({ role }) => role === 'user');
  const learned = distilled.drafts.map((draft, i) => ({ ...draft, embedding: embeddings[i]! }));
  const unquotable =
    turn.unquotable ||
    distilled.requests.some(({ type, certainty }) => type === 'do-not-save' || certainty !== 'faint') ||
    learned.some((one) => isUnwanted(one, profile.settings)) ||
    undefined;
  const read = turns.with(index, { ...turn, readBy: profile.reader, unquotable });
  await saveBranch(change, { chat, turns: read }, jobs.get(chat.key)?.queuedAt);
  if (previous) graph.remove(claimsTakenBack(graph, previous, claimsFromTurn(graph, chat, previous), turn.text));
  replaceClaims(change, { chat, turns: read }, read[index]!, learned);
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
  const [opening, next] = [index > 0 ? transcript.turns[0] : undefined, transcript.turns[index + 1]];
  const distilled = turn.listed
    ? distilListed(turn)
    : await distil({ ...turn, before, opening, next: next?.role === 'assistant' ? next.text : '' }, context.model);
  const requests = await embedRequests(context, distilled.requests);
  const embeddings = await embedClaims(context.model, distilled.drafts);

  await context.change(async (change) => {
    const current = await change.state.chats.get(job.chat);
    const now = current?.turns[index];
    // While the model ran, the message or its context may have been edited away or had words forgotten.
    const isAsRead =
      [...before, turn].every(({ text }, i) => current?.turns[index - before.length + i]?.text === text) &&
      (!opening || current?.turns[0]?.text === opening.text);
    if (!current || !isAsRead || now?.id !== turn.id || now.at !== turn.at) return;
    await apply(change, current, index, distilled, embeddings);
    await applyRequests(change, job.chat, now, requests);
  });
}
