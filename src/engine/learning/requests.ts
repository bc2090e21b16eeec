// Carries out what a message asks of the memory.
import type { Request } from '../../distil/requests';
import type { Turn } from '../../domain/chat';
import type { Embedding } from '../../domain/model';
import { saveBranch } from '../capture/branch';
import { offTheRecord } from '../capture/withhold';
import type { Context } from '../context';
import { forget, forgetPassages } from '../removal/remove';
import type { Change } from '../state/change';
import { entriesFrom, sourceOf } from './claims';
import { memoriesMeant } from './forget-request';

export type EmbeddedRequest = Request & { embedding?: Embedding };

/** A change never waits for the model, so this comes before it. */
export const embedRequests = ({ model }: Context, requests: Request[]): Promise<EmbeddedRequest[]> =>
  Promise.all(
    requests.map(async (request) =>
      request.type === 'forget' && request.target
        ? { ...request, embedding: (await model.embed([request.target], 'bulk'))[0] }
        : request,
    ),
  );

/** Call it last, when the turn's claims are in place. `turn` is as it was before this reading. */
export async function applyRequests(
  change: Change,
  key: string,
  turn: Turn,
  requests: EmbeddedRequest[],
): Promise<void> {
  const { ledger, chats, jobs } = change.state;
  const { chat, turns } = (await chats.get(key))!;
  const index = turns.findIndex(({ id }) => id === turn.id);
  const previous = turns.slice(0, index).findLast(({ role }) => role === 'user');
  const justSaid = previous ? entriesFrom(ledger, chat, previous) : [];
  const toForget = requests.filter((request) => request.type === 'forget');
  const meant = toForget.flatMap(({ target, embedding }) =>
    embedding
      ? memoriesMeant(change.state, { ...chat, at: turn.at }, target, embedding)
      : justSaid.flatMap(({ claim }) => ledger.memories.find(claim.id) ?? []),
  );
  if (requests.some((request) => request.type === 'off-record' && request.isSure))
    await saveBranch(change, { chat, turns: offTheRecord(turns, index) }, jobs.get(key)?.queuedAt);
  if (meant.length === 0) return;
  forget(
    change,
    meant.flatMap(({ id }) => ledger.memories.find(id) ?? []),
  );
  // The request repeats what it wants gone.
  forgetPassages(
    change,
    toForget.map((range) => sourceOf(chat, turn, range)),
  );
}
