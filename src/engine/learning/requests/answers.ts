// The notices that the page shows about requests, and the user's answers to them.
import type { Replies, RequestOf } from '../../../domain/protocol';
import type { RequestNotice } from '../../../domain/protocol/chat-requests';
import { Refusal } from '../../../domain/refusal';
import { isShared, sameScope } from '../../../domain/scope';
import type { Context } from '../../context';
import { findTraces } from '../../forgetting/traces';
import { undoRemoval } from '../../forgetting/undo-removal';
import type { Change } from '../../state/change';
import { chatKeyOf, scopesVisibleFrom } from '../../state/scopes';
import { learnerOf } from '../learner';
import { blankRequest, eraseMessages, type RequestingMessage } from '.';
import { erase, withHistory } from './erase';
import { heldFor, newRecord, recordsOf, release } from './records';
import { readWithheldRequests } from './withheld';

async function noticesFor(context: Context, chat: string): Promise<RequestNotice[]> {
  const { requestNotices: requestNotes } = await context.state();
  return Promise.all(
    requestNotes.take(chat).map(async (notice) => {
      const words = (notice.type === 'done' && requestNotes.forgottenBy(notice.token ?? '')?.words) || [];
      const found = words.length > 0 ? (await findTraces(context, { words: words.map(({ word }) => word) })).found : [];
      return found.length > 0 ? { ...notice, hasTraces: true } : notice;
    }),
  );
}

export async function takeRequestNotes(
  context: Context,
  { place }: RequestOf<'takeRequestNotes'>,
): Promise<RequestNotice[]> {
  const chat = chatKeyOf(place) ?? '';
  await learnerOf(context).finish(chat);
  await readWithheldRequests(context);
  return noticesFor(context, chat);
}

async function forgetChosen(
  change: Change,
  asker: RequestingMessage,
  { question, ids }: RequestOf<'answerRequest'>,
): Promise<void> {
  const { state } = change;
  const { chat } = asker.transcript;
  const scopes = [chat, ...scopesVisibleFrom(state.profile, chat)].filter(({ space }) => !isShared(space));
  const chosen = ids
    .flatMap((id) => state.graph.claimIndex.get(id) ?? [])
    .filter(({ claim }) => scopes.some((scope) => sameScope(scope, claim)));
  const claims = withHistory(state, chosen, Infinity);
  const known = recordsOf(state).find(({ id, chat: key }) => id === question.record && key === chat.key);
  if (known)
    release(
      change,
      heldFor(state, known).filter((stored) => !claims.includes(stored)),
    );
  if (claims.length === 0) return;
  if (!known) blankRequest(change, asker, question.range);
  const record = known ?? newRecord(change, asker.transcript, asker.turn);
  await erase(change, record, { reach: 'subject', claims, isLive: true });
}

export async function answerRequest(context: Context, request: RequestOf<'answerRequest'>): Promise<RequestNotice[]> {
  const { place, question, erases } = request;
  const chat = chatKeyOf(place) ?? '';
  await context.forgetting(async (change) => {
    const transcript = await change.state.chats.get(chat);
    const turn = transcript?.turns.find(({ id }) => id === question.turn);
    if (!transcript || !turn) throw new Refusal('not-found', 'That message is no longer in this chat.');
    const asker = { transcript, turn };
    if (question.reach === 'subject') await forgetChosen(change, asker, erases ? request : { ...request, ids: [] });
    else if (erases) await eraseMessages(change, asker, question);
  });
  return noticesFor(context, chat);
}

/** A page may undo only a request that it has received a notice about. */
export const undoRequest = (context: Context, { token }: RequestOf<'undoRequest'>): Promise<void> =>
  context.change((change) => {
    if (!change.state.requestNotices.forgottenBy(token))
      throw new Refusal('too-late-to-undo', 'That can no longer be undone.');
    return undoRemoval(change, token);
  });

export const forgottenBy = async (
  context: Context,
  { token }: RequestOf<'forgottenBy'>,
): Promise<Replies['forgottenBy']> => (await context.state()).requestNotices.forgottenBy(token);
