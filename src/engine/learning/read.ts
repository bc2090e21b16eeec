import { distil } from '../../distil/distil';
import { distilListed } from '../../distil/listed';
import { withNumberCorrected } from '../../distil/slips';
import type { Distilled } from '../../distil/statement';
import type { Entry } from '../../domain/claim';
import type { Embedding } from '../../domain/model';
import type { Job } from '../../store/tables';
import { isUnread, saveBranch } from '../capture/branch';
import type { Context } from '../context';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import type { Ledger } from '../state/ledger';
import { entriesFrom, replaceClaims } from './claims';
import { applyRequests, embedRequests } from './requests';
import { takenBack } from './taken-back';

const TURNS_OF_CONTEXT = 4;

/** What the user's message before this one taught. */
function taughtBefore(ledger: Ledger, { chat, turns }: Transcript, index: number): Entry[] {
  const previous = turns.slice(0, index).findLast(({ role }) => role === 'user');
  return previous ? entriesFrom(ledger, chat, previous) : [];
}

/** `embeddings` has one for each statement. */
async function apply(
  change: Change,
  { chat, turns }: Transcript,
  index: number,
  distilled: Distilled,
  embeddings: Embedding[],
): Promise<void> {
  const { ledger, profile, jobs } = change.state;
  const turn = turns[index]!;
  const justSaid = taughtBefore(ledger, { chat, turns }, index);
  const read = turns.with(index, { ...turn, readBy: profile.reader });
  await saveBranch(change, { chat, turns: read }, jobs.get(chat.key)?.queuedAt);
  ledger.remove(takenBack(ledger, justSaid, turn.text, embeddings));
  replaceClaims(
    change,
    chat,
    turn,
    distilled.statements.map((statement, i) => ({ ...statement, embedding: embeddings[i]! })),
  );
}

/** Distils the earliest unread message of a chat. Run twice, it gives the same claims. */
export async function readNextTurn(context: Context, job: Job): Promise<void> {
  const { chats, profile, ledger } = await context.state();
  const transcript = await chats.get(job.chat);
  const index = transcript?.turns.findIndex((turn) => isUnread(turn, profile.reader)) ?? -1;
  if (!transcript || index < 0) {
    return context.change((change) => (change.state.jobs.get(job.chat) === job ? change.endJob(job.chat) : undefined));
  }
  const turn = transcript.turns[index]!;
  const before = transcript.turns.slice(Math.max(0, index - TURNS_OF_CONTEXT), index);
  const spaceName = profile.spaces.find(({ id }) => id === transcript.chat.space)?.name || undefined;
  const justSaid = taughtBefore(ledger, transcript, index).map(({ claim }) => claim);
  const distilled = turn.listed
    ? distilListed(turn)
    : withNumberCorrected(
        await distil(
          { text: turn.text, at: turn.at, before, opening: transcript.turns[0]!.text, spaceName },
          context.model,
        ),
        turn.text,
        justSaid,
      );
  const texts = distilled.statements.map(({ text }) => text);
  const requests = await embedRequests(context, distilled.requests);
  const embeddings = texts.length > 0 ? await context.model.embed(texts, 'bulk') : [];

  await context.change(async (change) => {
    const current = await change.state.chats.get(job.chat);
    const now = current?.turns[index];
    // While the model ran, the message or those that it leans on may have been edited away or had words forgotten.
    const isAsRead = [...before, turn].every(({ text }, i) => current?.turns[index - before.length + i]?.text === text);
    if (!current || !isAsRead || now?.id !== turn.id || now.at !== turn.at) return;
    await apply(change, current, index, distilled, embeddings);
    await applyRequests(change, job.chat, now, requests);
  });
}
